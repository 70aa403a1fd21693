import type { Board } from '../board';
import { isSpace, toUpperCase } from '../characters';
import { MAX_MAP_SIZE } from '../limits';
import { lineStart } from '../lines';
import type { Problems } from '../problem';
import type { Scanner } from '../scanner';
import { type Span, textOf } from '../text';
import { count, quote } from '../wording';
import { MAP_TOO_LARGE, type MapHeader } from './header';
import { blankMap, isCell, isRowWord } from './items';

export interface MapRow extends Span {
  /** The number of cells, which is less than the span's length where spaces part them. */
  readonly width: number;
}

export interface RobotMap {
  readonly rows: readonly MapRow[];
  /** The items as typed, without the robot; unknown cells are blank. Undefined if there are no rows to show. */
  readonly board: Board | undefined;
  /** Remarks that are all cells, as when a wall is drawn with `#`. */
  readonly walls: readonly Span[];
  /** Whether dots stand for every blank cell. */
  readonly isDotted: boolean;
  /** Whether the rows are there, but not on lines of their own. */
  readonly isJoined?: true;
}

export const NO_MAP: RobotMap = { rows: [], board: undefined, walls: [], isDotted: false };

export function readMap(scanner: Scanner, header: MapHeader, problems: Problems): RobotMap {
  const { text } = scanner;
  const rows: MapRow[] = [];
  while (rows.length <= MAX_MAP_SIZE && isAtRow(scanner, rows.length < (header.rows ?? 0)))
    rows.push(readRow(scanner));

  const tooLarge = rows[MAX_MAP_SIZE] ?? rows.find(({ width }) => width > MAX_MAP_SIZE);
  if (tooLarge) {
    if (!problems.firstError) problems.report('over-limit', tooLarge, `${MAP_TOO_LARGE}.`);
    return NO_MAP;
  }

  const walls = wallsIn(text, { start: header.end, end: scanner.start });
  const advice = adviceOn(walls, rows.length === 0 && scanner.keyword === 'ROBOT');
  if (hasSpacesForBlanks(text, rows, header.columns)) {
    problems.report(
      'unknown-cell',
      rows[0],
      'This map is drawn with spaces. A blank cell is _ (an underscore).',
    );
    return NO_MAP;
  }
  checkRowCount(header, rows, advice, problems);
  if (rows.length === 0) return { ...NO_MAP, walls };

  const board = blankMap(rows.length, usualWidth(rows, header.columns));
  const unknownCells = rows.map((row, index) => loadRow(text, row, board, index));
  const firstUnknown = unknownCells.find((cell) => cell !== undefined);
  const isDotted = firstUnknown !== undefined && hasOnlyDots(text, rows);
  if (isDotted) {
    const marks = textOf(text, firstUnknown) === '-' ? 'dashes' : 'dots';
    const message = `This map is drawn with ${marks}. A blank cell is _ (an underscore).`;
    problems.report('unknown-cell', firstUnknown, message);
  } else
    rows.forEach((row, index) => checkRow(text, row, unknownCells[index], board.columns, advice, problems));
  // A line with an unknown cell may be no row at all.
  if (!firstUnknown) checkLenientForms(header, rows, board.columns, problems);
  return { rows, board, walls, isDotted };
}

function adviceOn(walls: readonly Span[], isRobotFirst: boolean): string {
  if (walls.length > 0) return ' A # is not a map cell: it starts a remark, which hides the cells after it.';
  return isRobotFirst ? ' The rows come before ROBOT.' : '';
}

/** Whether items stand at different places on lines that are otherwise empty, and too short without those spaces. */
function hasSpacesForBlanks(text: string, rows: readonly MapRow[], columns = 0): boolean {
  const indents = new Set(rows.map(({ start }) => start - lineStart(text, start)));
  return indents.size > 1 && rows.every((row) => row.width < columns && /^[GD\s]*$/i.test(textOf(text, row)));
}

/** Beside a real blank, a dot may as well be a slip. */
function hasOnlyDots(text: string, rows: readonly Span[]): boolean {
  const cells = rows.map((row) => textOf(text, row).replace(/\s/g, '')).join('');
  return !cells.includes('_') && isRowWord(cells);
}

function wallsIn(text: string, map: Span): Span[] {
  const walls: Span[] = [];
  for (const { 0: remark, index } of textOf(text, map).matchAll(/#[^\r\n]*/g)) {
    const start = map.start + index;
    if (/^[#_GD]+$/i.test(remark.trimEnd())) walls.push({ start, end: start + remark.length });
    if (walls.length === MAX_MAP_SIZE) break;
  }
  return walls;
}

/** The offset of each cell of a row. */
export function cellOffsets(text: string, { start, end }: Span): number[] {
  const offsets: number[] = [];
  for (let offset = start; offset < end; offset++)
    if (!isSpace(text.charCodeAt(offset))) offsets.push(offset);
  return offsets;
}

/** A row's cells in upper case, with nothing between them. */
export function plainRow(text: string, row: Span): string {
  return cellOffsets(text, row)
    .map((offset) => String.fromCharCode(toUpperCase(text.charCodeAt(offset))))
    .join('');
}

/** Whether the line is a row, well typed or not, rather than a keyword or a misspelling of one. */
function isAtRow(scanner: Scanner, isExpected: boolean): boolean {
  if (scanner.atEnd || scanner.keyword) return false;
  const word = scanner.word();
  if (word.includes('_') || isRowWord(word)) return true;

  const next = scanner.fork();
  next.advance();
  return isExpected && (next.startsLine || !next.isNumeric() || scanner.isNumeric());
}

function readRow(scanner: Scanner): MapRow {
  const { start } = scanner;
  let width = 0;
  do {
    width += scanner.end - scanner.start;
    scanner.advance();
  } while (!scanner.startsLine);
  return { start, end: scanner.previousEnd, width };
}

function checkRowCount(header: MapHeader, rows: readonly MapRow[], advice: string, problems: Problems): void {
  if (header.rows === undefined || header.rows === rows.length) return;
  const message = `The header says ${count(header.rows, 'row')}, but the map has ${rows.length}.${advice}`;
  problems.report('row-count', rows[header.rows] ?? header.fields?.[0], message);
}

/** The width that most rows have. The header, then the first row, settles a tie. */
function usualWidth(rows: readonly MapRow[], declared: number | undefined): number {
  const votes = new Map<number, number>();
  for (const { width } of rows) votes.set(width, (votes.get(width) ?? (width === declared ? 0.5 : 0)) + 1);
  return [...votes].reduce((most, other) => (other[1] > most[1] ? other : most))[0];
}

/** Returns the first cell that is not known. */
function loadRow(text: string, row: MapRow, board: Board, index: number): Span | undefined {
  const { cells, columns } = board;
  let column = 0;
  let unknown: Span | undefined;
  for (let offset = row.start; offset < row.end; offset++) {
    const code = toUpperCase(text.charCodeAt(offset));
    if (isCell(code)) {
      if (column < columns) cells[index * columns + column] = code;
    } else if (isSpace(code)) continue;
    else
      unknown ??= { start: offset, end: offset + String.fromCodePoint(text.codePointAt(offset) ?? 0).length };
    column++;
  }
  return unknown;
}

function checkRow(
  text: string,
  row: MapRow,
  unknown: Span | undefined,
  columns: number,
  advice: string,
  problems: Problems,
): void {
  if (unknown) {
    problems.report(
      'unknown-cell',
      unknown,
      `${quote(text, unknown)} is not a map cell. Use _ for blank, G or D.`,
    );
  } else if (row.width !== columns) {
    problems.report(
      'ragged-row',
      row,
      `This row has ${count(row.width, 'cell')}, but the map is ${columns} wide.${advice}`,
    );
  }
}

function checkLenientForms(
  header: MapHeader,
  rows: readonly MapRow[],
  columns: number,
  problems: Problems,
): void {
  if (
    header.fields &&
    header.columns &&
    header.columns !== columns &&
    rows.every(({ width }) => width === columns)
  ) {
    const message = `The header says ${count(header.columns, 'column')}, but every row has ${columns}. Gridworld goes by the rows; your program may not.`;
    problems.report('map-width', header.fields[1], message);
  }
  const spaced = rows.find(({ start, end, width }) => width < end - start);
  if (spaced) {
    problems.report(
      'spaced-cells',
      spaced,
      "Gridworld skips the spaces between this map's cells, but your program may not.",
    );
  }
}
