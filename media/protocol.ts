import type { Board } from '../server/core/board';
import type { Kind } from '../server/core/scanner';
import type { Settings } from '../server/core/settings';
import type { Edit, Span } from '../server/core/text';

/** The first wrong step of a student's program. */
export interface Comparison {
  readonly title: string;
  /** What went wrong. The boards may not show it, as when only a message is missing. */
  readonly message: string;
  /** The text of the world or robot file that the program was given. */
  readonly input: string;
  /** The commands that were typed into an interactive map. */
  readonly typed?: string;
  /** As the student should read it: the number after `Step:`, or how many commands have run. */
  readonly step: number;
  /** Absent where the game should have ended before this step. */
  readonly expected?: Board;
  /** Absent where the program printed no board for this step. */
  readonly actual?: Board;
  /** The line that should have been printed, and the one that was. */
  readonly lines?: { readonly expected: string; readonly actual: string };
  /** Why the expected move is the right one. */
  readonly reason?: string;
  readonly mistake?: string;
}

/** The file that a board shows, as it stands in the editor. */
export interface Source {
  readonly uri: string;
  readonly name: string;
  /** What the editor takes the file for, where its content does not tell. */
  readonly assumedKind: Kind | undefined;
  readonly text: string;
  readonly settings: Settings;
  /** Names this text: offsets into it are honoured only while it is the newest. */
  readonly revision: number;
  /** A file that is gone keeps its last text. */
  readonly gone: boolean;
}

export type BoardCommand = 'play' | 'pause' | 'draw' | 'export';

export type ToBoard =
  /** Answers `ready`, ahead of the source. */
  | { readonly type: 'restore'; readonly state: Bookmark }
  | {
      readonly type: 'source';
      readonly source: Source;
      /** Those played on the file so far. A page that shows it already may have newer ones. */
      readonly moves: readonly string[];
      readonly renamedFrom?: string;
    }
  | { readonly type: 'locked'; readonly locked: boolean }
  | { readonly type: BoardCommand }
  | { readonly type: 'cursor'; readonly offset: number }
  /** Answers every `edit`, after the source that it led to. */
  | { readonly type: 'edited'; readonly applied: boolean }
  | { readonly type: 'comparison'; readonly comparison: Comparison };

export type FromBoard =
  | { readonly type: 'ready' }
  | { readonly type: 'stored'; readonly state: Bookmark }
  | { readonly type: 'toggleLock' }
  | { readonly type: 'highlight'; readonly revision: number; readonly span?: Span; readonly scroll: boolean }
  | { readonly type: 'reveal'; readonly revision: number; readonly span: Span; readonly focus: boolean }
  | { readonly type: 'edit'; readonly revision: number; readonly edits: readonly Edit[] }
  | { readonly type: 'played'; readonly uri: string; readonly moves: readonly string[] }
  | { readonly type: 'copyTranscript' | 'saveTranscript' }
  | { readonly type: 'saveGame'; readonly text: string }
  | { readonly type: 'savePicture'; readonly png: Uint8Array }
  | { readonly type: 'openInput' };

/** The part of a board's stored state that the client reads to bring it back after a reload. */
export interface Bookmark {
  readonly version: 1;
  /** Finds the client's own, newer copy of the state. */
  readonly id?: string;
  readonly uri?: string;
  readonly locked: boolean;
}
