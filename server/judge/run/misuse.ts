import type { Mistake } from '../assignment';

/** A use of memory that fails a run, even one whose output is right. */
export interface Misuse {
  readonly tag: 'outOfBounds' | 'useAfterFree' | 'doubleFree' | 'wrongDelete' | 'boardLeak';
}

/** The name of each, unless a mistake in the game accounts for it. */
export const MISUSE_MISTAKES: Partial<Record<Misuse['tag'], Mistake>> = {};
