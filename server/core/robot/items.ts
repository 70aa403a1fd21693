import type { Board, Position } from '../board';
import type { Facing } from '../compass';

export const [BLANK, GOLD, DIAMOND, ROBOT] = [...'_GDR'].map((symbol) => symbol.charCodeAt(0));

export interface Pose extends Position {
  readonly facing: Facing;
}

export interface Tally {
  readonly goldLeft: number;
  readonly goldPickedUp: number;
  readonly diamondsLeft: number;
  readonly diamondsPickedUp: number;
}

export function isCell(code: number): boolean {
  return code === BLANK || code === GOLD || code === DIAMOND;
}

/** What people draw a blank cell with, in place of `_`. A word processor makes `…` of three dots. */
const DOTS = '.·…-';
const DOT = new RegExp(`[${DOTS}]`, 'g');
const ROW_WORD = new RegExp(`^[_GD${DOTS}]+$`, 'i');

/** Whether a word is all cells, so that it is a row even where no header announces one. */
export function isRowWord(word: string): boolean {
  return ROW_WORD.test(word);
}

export function dotsToBlanks(row: string): string {
  return row.replace(DOT, (dot) => (dot === '…' ? '___' : '_'));
}

export function blankMap(rows: number, columns: number): Board {
  return { rows, columns, origin: 0, cells: new Uint8Array(rows * columns).fill(BLANK) };
}

export function countItems({ cells }: Board): Tally {
  let goldLeft = 0;
  let diamondsLeft = 0;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === GOLD) goldLeft++;
    else if (cells[index] === DIAMOND) diamondsLeft++;
  }
  return { goldLeft, goldPickedUp: 0, diamondsLeft, diamondsPickedUp: 0 };
}
