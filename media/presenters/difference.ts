import { type Board, cellIndex, type Position, positionOf } from '../../server/core/board';
import { blankOf, spriteOf } from '../canvas/scene';

function symbolAt(board: Board, cell: Position): number | undefined {
  const isOnBoard = cell.row < board.rows + board.origin && cell.column < board.columns + board.origin;
  return isOnBoard ? board.cells[cellIndex(board, cell)] : undefined;
}

/** The cells of `board` that `other` has differently, or not at all. */
export function differingCells(board: Board, other: Board): Position[] {
  const cells: Position[] = [];
  board.cells.forEach((symbol, index) => {
    const cell = positionOf(board, index);
    if (symbol !== symbolAt(other, cell)) cells.push(cell);
  });
  return cells;
}

/** What a board has on a cell, in words. */
export function contentOf(board: Board, cell: Position): string {
  const symbol = symbolAt(board, cell);
  if (symbol === undefined) return 'no such cell';
  const name = symbol === blankOf(board) ? 'blank' : (spriteOf(board, symbol) ?? 'unknown');
  return `${String.fromCharCode(symbol)} (${name})`;
}
