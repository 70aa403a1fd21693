export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A cell in its game's own numbering: from 1 in a world, from 0 on a robot's map. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** A plain picture of one step. It knows no replay, so a student's output can be one too. */
export interface Board extends Size {
  /** The number of the first row and of the first column. */
  readonly origin: 0 | 1;
  /** The character codes of the handout's symbols, row by row. */
  readonly cells: Uint8Array;
}

/** Spelt out, because a spread gives each copy a new shape, and V8 then compiles the engine again. */
export function copyOf({ rows, columns, origin, cells }: Board): Board {
  return { rows, columns, origin, cells: cells.slice() };
}

export function cellIndex(board: Board, { row, column }: Position): number {
  return (row - board.origin) * board.columns + column - board.origin;
}

export function positionOf(board: Board, index: number): Position {
  return {
    row: Math.floor(index / board.columns) + board.origin,
    column: (index % board.columns) + board.origin,
  };
}

export function samePosition(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}
