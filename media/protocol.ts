import type { Board } from '../server/core/board';
import type { Kind } from '../server/core/scanner';
import type { Settings } from '../server/core/settings';
import type { Edit, Span } from '../server/core/text';

/** A student's program beside the right game, and all that is said of it. */
export interface Comparison {
  /** Tells one from the next, so that a page keeps its place only in the same one. */
  readonly id: string;
  readonly title: string;
  /** The solution, and the files that were compiled. */
  readonly subject: string;
  /** What has to be known before any of the rest is believed. */
  readonly alert?: string;
  readonly progress?: HandoutProgress;
  /** It stands in where there is no run to show. */
  readonly text?: string;
  /** The names of the known mistakes that fit. Several cannot be told apart. */
  readonly mistakes: readonly string[];
  /** The line at which it goes wrong, and the compiler's warnings that may explain it. */
  readonly clues: readonly Clue[];
  /** The first is shown first. */
  readonly runs: readonly ShownRun[];
}

export interface HandoutProgress {
  readonly parts: readonly {
    readonly title: string;
    readonly status: 'done' | 'right-so-far' | 'wrong' | 'to-do' | 'not-reached' | 'not-attempted';
  }[];
  readonly next: string;
}

export interface Clue {
  readonly kind: 'fault' | 'warning';
  readonly message: string;
  readonly location?: { readonly file: string; readonly line: number; readonly column: number };
}

/** The program on one input. */
export interface ShownRun {
  readonly name: string;
  /** Where the input comes from. */
  readonly caption: string;
  readonly input: string;
  /** The address of the user's own file, where the input is one. */
  readonly file?: string;
  /** The commands that were typed into an interactive map. */
  readonly typed?: string;
  /** What the same process played first. */
  readonly earlierInput?: string;
  readonly steps: readonly ShownStep[];
  readonly output: string;
  /** Why the input does not count. */
  readonly note?: string;
  /** Absent where the run is right. */
  readonly finding?: ShownFinding;
}

export interface ShownStep {
  /** As the student should read it: the number after `Step:`, or how many commands have run. */
  readonly step: number;
  /** What leads to it, such as the robot's command. */
  readonly label?: string;
  /** Absent where the game should be over. */
  readonly expected?: Board;
  /** Absent where no board was read, which need not be a fault. */
  readonly actual?: Board;
}

export interface ShownFinding {
  /** What went wrong. The boards may not show it, as when only a message is missing. */
  readonly message: string;
  /** The first wrong one, where a step is to blame. */
  readonly step?: number;
  /** The line that should have been printed, and the one that was. */
  readonly lines?: { readonly expected: string; readonly actual: string };
  /** Why the expected result is the right one. */
  readonly reason?: string;
  readonly stderr?: string;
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
  /** Answers `ready`, ahead of the source. A new page is also sent both before it asks. */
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
  | { readonly type: 'openInput' | 'openOutput'; readonly run: number }
  | { readonly type: 'openClue'; readonly clue: number }
  | { readonly type: 'runAgain' };

/** The part of a board's stored state that the client reads to bring it back after a reload. */
export interface Bookmark {
  readonly version: 1;
  /** Finds the client's own, newer copy of the state. */
  readonly id?: string;
  readonly uri?: string;
  readonly locked: boolean;
}
