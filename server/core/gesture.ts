import type { Position, Size } from './board';
import type { Edit } from './text';

/** One act of drawing on a board, from pressing to letting go. */
export type Gesture<Item extends string = string> =
  | { readonly kind: 'paint'; readonly item: Item; readonly cells: readonly Position[] }
  | { readonly kind: 'erase'; readonly cells: readonly Position[] }
  | { readonly kind: 'move'; readonly from: Position; readonly to: Position }
  /** In eighths of a turn, clockwise. */
  | { readonly kind: 'turn'; readonly by: number }
  | ({ readonly kind: 'resize' } & Size);

export interface Drawn {
  readonly edits: readonly Edit[];
  /** Why the gesture, or a part of it, was not done. */
  readonly refusal?: string;
}

export function refuse(refusal: string): Drawn {
  return { edits: [], refusal };
}

export const CELL_TAKEN = 'That cell is taken. Erase it first.';
export const SIZE_FIRST = "Set the board's rows and columns first.";

export function distinctCells(cells: readonly Position[]): Position[] {
  return [...new Map(cells.map((cell) => [`${cell.row} ${cell.column}`, cell])).values()];
}
