import type { Board, Size } from '../../../../core/board';
import { BLANK, ROBOT } from '../../../../core/robot/items';
import { oncePerText } from '../../../once';
import { isBlank, type Layout, readRow, type Row } from './layout';

export interface Found {
  readonly board: Board;
  /** The first of its lines, and the one after its last. */
  readonly start: number;
  readonly end: number;
  /** The text that shares those lines. */
  readonly beside: readonly string[];
}

/**
 * The boards among the lines, under the layout that finds most of them. Those of another size count only if there
 * are no others, since a line of decoration can look like a row.
 */
export function findBoards(lines: readonly string[], layouts: readonly Layout[], size: Size): Found[] {
  const isWhole = ({ board }: Found): boolean => board.rows === size.rows && board.columns === size.columns;
  const found = layouts.map((layout) => boardsUnder(layout, lines, size));
  const [best] = found.map((boards) => boards.filter(isWhole)).sort((a, b) => b.length - a.length);
  if (best.length > 0) return best;

  const misshapen = found.map((boards, index) =>
    boards.filter((each) => isMisshapen(each, lines, layouts[index])),
  );
  return misshapen.find((boards) => boards.length > 0) ?? [];
}

/** A board is not called too small because one of its rows could not be read. */
function isMisshapen(
  { board, start, end }: Found,
  lines: readonly string[],
  { symbols, stride }: Layout,
): boolean {
  const symbolsIn = (line = ''): number =>
    [...symbols.keys()].reduce((sum, symbol) => sum + line.split(symbol).length - 1, 0);
  const isBesideRow = [lines[start - stride], lines[end - 1 + stride]].some(
    (line) => symbolsIn(line) >= Math.max(board.columns - 1, 1) && !/\p{Ll}{4}/u.test(line ?? ''),
  );
  return board.cells.length > 3 && board.cells.some((cell) => cell !== BLANK) && !isBesideRow;
}

function boardsUnder(layout: Layout, lines: readonly string[], size: Size): Found[] {
  const {
    stride,
    borders: [above, below],
  } = layout;
  // One board after another has mostly the same lines.
  const rows = lines.map(oncePerText((line) => readRow(line, layout, size.columns)));
  const framed = above + size.rows + below;
  const found: Found[] = [];
  for (let start = 0; start < lines.length;) {
    const run: Row[] = [];
    for (
      let row = rows[start];
      row && row.cells.length === rows[start]?.cells.length;
      row = rows[start + run.length * stride]
    )
      run.push(row);
    // A rule that happens to be as wide as the board is no row of it.
    if (run.length === 0 || (run.length % framed === 1 && isBlank(run[0]))) {
      start++;
      continue;
    }
    const isFramed =
      run.length >= framed && (run.length % framed === 0 || run.length > 2 * framed || isBlank(run[framed]));
    const taken = isFramed ? run.slice(above, above + size.rows) : run;
    const end = start + ((isFramed ? framed : run.length) - 1) * stride + 1;
    found.push({ board: boardOf(taken, layout), start, end, beside: taken.map(({ beside }) => beside) });
    start = end;
  }
  return found;
}

/** A program may draw its robot by its facing, so a board's only unknown cell is the robot. */
function boardOf(rows: readonly Row[], { robot }: Layout): Board {
  const columns = rows[0].cells.length;
  const cells = new Uint8Array(rows.length * columns);
  const unknown = new Map<number, string>();
  rows.forEach((row, down) =>
    row.cells.forEach((cell, across) => {
      if (typeof cell === 'number') cells[down * columns + across] = cell;
      else unknown.set(down * columns + across, cell);
    }),
  );
  for (const [index, token] of unknown)
    cells[index] =
      token === robot || unknown.size === 1 ? ROBOT : token.replace(/[^ -~]/gu, '?').charCodeAt(0);
  return { rows: rows.length, columns, origin: 0, cells };
}
