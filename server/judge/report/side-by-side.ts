import type { Board } from '../../core/board';
import { rowsOf } from '../compare/grids';

/** Rows and columns shown of a large board, around its first difference. */
const WINDOW = 12;

/** Cells that differ are in brackets. A side without a board is left out. */
export function sideBySide(expected: Board | undefined, actual: Board | undefined): string {
  const [right, wrong] = [expected, actual].map((board) => board && rowsOf(board));
  const differs = (row: number, column: number): boolean =>
    !!right && !!wrong && right[row]?.[column] !== wrong[row]?.[column];
  const firstRow = Math.max(right?.findIndex((line, row) => wrong && line !== wrong[row]) ?? 0, 0);
  const firstColumn = Math.max(
    [...(right?.[firstRow] ?? '')].findIndex((_, column) => differs(firstRow, column)),
    0,
  );
  const around = (first: number, length: number): number[] => {
    const start = Math.max(Math.min(first - WINDOW / 2, length - WINDOW), 0);
    return Array.from({ length: Math.min(WINDOW, length) }, (_, index) => start + index);
  };
  const draw = (title: string, board: Board | undefined, lines: string[] = []): string[] => {
    if (!board) return [];
    const columns = around(firstColumn, board.columns);
    const label = (index: number): string => String(index + board.origin).padStart(2);
    const cell = (row: number, column: number): string => {
      const symbol = lines[row][column].replace(/[^ -~]/, '?');
      return differs(row, column) ? `[${symbol}]` : ` ${symbol} `;
    };
    return [
      title,
      `   ${columns.map((column) => `${label(column)} `).join('')}`,
      ...around(firstRow, board.rows).map(
        (row) => `${label(row)} ${columns.map((column) => cell(row, column)).join('')}`,
      ),
    ];
  };
  const [left, yours] = [draw('expected', expected, right), draw('yours', actual, wrong)];
  const width = Math.max(0, ...left.map((line) => line.length + 4));
  const height = Math.max(left.length, yours.length);
  return Array.from({ length: height }, (_, line) =>
    ((left[line] ?? '').padEnd(width) + (yours[line] ?? '')).trimEnd(),
  ).join('\n');
}
