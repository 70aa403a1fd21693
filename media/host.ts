import { type Camera, FIT } from './canvas/viewport';
import type { Bookmark, FromBoard } from './protocol';

/** What outlives the page, which is unloaded whenever it is hidden. */
export interface Stored extends Bookmark {
  readonly frame: number;
  readonly camera: Camera;
  /** The actor whose moves are explained. */
  readonly actor?: number;
  readonly drawing: boolean;
  readonly trails: boolean;
  readonly letters: boolean;
  readonly speed: number;
  readonly transcriptOpen?: boolean;
  /** The moves as they were before all but the first `kept` were cleared. */
  readonly setAside?: { readonly moves: readonly string[]; readonly kept: number };
  /** Where the reader is in a comparison. */
  readonly place?: { readonly id: string; readonly run: number; readonly frame: number };
}

export const FIRST_VISIT: Stored = {
  version: 1,
  locked: false,
  frame: 0,
  camera: FIT,
  drawing: false,
  trails: true,
  letters: false,
  speed: 2,
};

/** The editor, as the page sees it. */
export interface Host {
  postMessage(message: FromBoard): void;
  getState(): Stored | undefined;
  setState(state: Stored): unknown;
}
