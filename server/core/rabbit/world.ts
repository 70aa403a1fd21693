import { type Board, cellIndex, type Position, type Size } from '../board';

export const [BLANK, RABBIT, HOLE, FOX, BUSH, ESCAPED, CAUGHT] = [...'.RoF*#@'].map((symbol) =>
  symbol.charCodeAt(0),
);

/** Whatever has been placed so far. */
export interface Layout<Placed extends Position = Position> extends Size {
  readonly rabbit: Placed | undefined;
  readonly hole: Placed | undefined;
  /** In file order, which is the order that they move in. */
  readonly foxes: readonly Placed[];
  readonly bushes: readonly Placed[];
}

/** A layout that can be played. */
export interface World<Placed extends Position = Position> extends Layout<Placed> {
  readonly rabbit: Placed;
  readonly hole: Placed;
}

export function pictureOf({ rows, columns, rabbit, hole, foxes, bushes }: Layout): Board {
  const board: Board = { rows, columns, origin: 1, cells: new Uint8Array(rows * columns).fill(BLANK) };
  for (const bush of bushes) board.cells[cellIndex(board, bush)] = BUSH;
  if (hole) board.cells[cellIndex(board, hole)] = HOLE;
  for (const fox of foxes) board.cells[cellIndex(board, fox)] = FOX;
  if (rabbit) board.cells[cellIndex(board, rabbit)] = RABBIT;
  return board;
}

/** Actor 0 is the rabbit; actor n is the nth fox. */
export function actorName(actor: number): string {
  return actor === 0 ? 'Rabbit' : `Fox ${actor}`;
}
