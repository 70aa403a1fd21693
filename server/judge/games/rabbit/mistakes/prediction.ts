import type { Board } from '../../../../core/board';
import type { Fit } from '../../../assignment';
import type { Reading } from '../compare/read';

/** What a program with some mutations would print, wording aside. */
export interface Prediction {
  readonly boards: readonly Board[];
  readonly firstNumber: number;
  /** The error, or who won. */
  readonly message: string | undefined;
  /** In a game that never ends, how many boards come before one repeats. */
  readonly repeatsAfter?: number;
  /** How many boards lead up to one that has lost an actor or the hole. Programs differ in what they do next. */
  readonly soundBoards?: number;
  /** Judges what follows the boards, where that cannot be predicted. */
  readonly fitOfRest?: (reading: Reading) => Fit;
  /** Whether the output can still be right, for all that the rest is unknown. */
  readonly mayGoUnseen?: boolean;
}
