import type { SourceLocation } from '../cpp/errors';

/** What a course may change about its marks. */
export interface Weights {
  /** By the id of a row of the rubric, or `extra-credit`. */
  readonly points?: Readonly<Record<string, number>>;
  /** Whether a rabbit that calls `exit()` scores 0. By default it does. */
  readonly exitScoresZero?: boolean;
}

export interface Marks {
  /** From 0 to 100, without extra credit. */
  readonly score: number;
  readonly rows: readonly MarkedRow[];
  /** The rows' points, and what they could be. */
  readonly total: number;
  readonly outOf: number;
  readonly extraCredit?: MarkedRow;
  /** Set where a call of `exit()` has made the score and the total 0. The rows are as they would have been. */
  readonly scoreWithoutExit?: number;
}

export interface MarkedRow {
  readonly id: string;
  readonly title: string;
  readonly points: number;
  readonly outOf: number;
  /** Never empty where points are lost. */
  readonly losses: readonly Loss[];
}

export interface Loss {
  readonly message: string;
  /** The name of a case that shows it. */
  readonly case?: string;
  /** The number of the report's failure that lists that case, from 1. The message is then about its example. */
  readonly failure?: number;
  /** Set where the row has no fault of its own, and only follows the points for the game. */
  readonly followsGame?: true;
  readonly location?: SourceLocation;
}
