import { type Board, type Position, positionOf } from '../board';
import { BLANK, BUSH, type Layout, pictureOf } from './world';

/** Hands out a layout's free cells, each only once. */
export class Vacancies {
  private readonly board: Board;

  constructor(layout: Layout) {
    this.board = pictureOf(layout);
  }

  takeNearest(wanted: Position): Position | undefined {
    const { board } = this;
    let nearest: number | undefined;
    let least = Infinity;
    for (let index = board.cells.indexOf(BLANK); index >= 0; index = board.cells.indexOf(BLANK, index + 1)) {
      const { row, column } = positionOf(board, index);
      const distance = (row - wanted.row) ** 2 + (column - wanted.column) ** 2;
      if (distance < least) [nearest, least] = [index, distance];
    }
    if (nearest === undefined) return undefined;
    board.cells[nearest] = BUSH;
    return positionOf(board, nearest);
  }
}
