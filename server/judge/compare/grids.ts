import { type Board, positionOf, type Size } from '../../core/board';
import { oncePerText } from '../once';

/** A board found in a student's output. */
export interface Grid {
  readonly board: Board;
  /** What stands before each row's cells, without its spacing: `3|`. */
  readonly labels: readonly string[];
  /** The text between the board before and this one. */
  readonly before: string;
}

export interface Layout extends Size {
  readonly origin: 0 | 1;
  readonly symbols: string;
  /** What follows a row's number. */
  readonly bar: string;
}

/** This far past the right number of boards, an endless game has long since shown itself. */
const MOST_EXTRA_GRIDS = 600;
const LONGEST_ROW = 10_000;
const RULE = /^[-+=|]*$/;

export const squash = (text: string): string => text.replace(/\s+/g, '');

export function sameBoard(a: Board, b: Board): boolean {
  return a.rows === b.rows && a.columns === b.columns && Buffer.compare(a.cells, b.cells) === 0;
}

export function rowsOf({ rows, columns, cells }: Board): string[] {
  return Array.from({ length: rows }, (_, row) =>
    String.fromCharCode(...cells.subarray(row * columns, (row + 1) * columns)),
  );
}

/** Finds the boards in a text, however they are spaced or labelled, and the text around them. */
export function readGrids(text: string, layout: Layout, expected: number): { grids: Grid[]; tail: string } {
  const lines = text.split(/\r\n?|\n/);
  // A program that prints for ever repeats a few lines thousands of times.
  const rows = lines.map(oncePerText((line) => readRow(squash(line), layout)));
  const isRule = oncePerText((line) => RULE.test(squash(line)));
  // Beside numbered rows, a bare line of underscores or stars is a decoration.
  const isNumbered = rows.some((row) => row?.number !== undefined);

  const grids: Grid[] = [];
  let words: string[] = [];
  let open: Row[] = [];
  const close = (): void => {
    if (open.length === 0) return;
    grids.push({
      board: boardOf(open, layout),
      labels: open.map(({ label }) => label),
      before: words.join('\n'),
    });
    words = [];
    open = [];
  };
  for (let index = 0; index < lines.length && grids.length < expected + MOST_EXTRA_GRIDS; index++) {
    const row = rows[index];
    if (row && (row.number !== undefined) === isNumbered) {
      const startsAgain = isNumbered
        ? Number(row.number) <= Number(open.at(-1)?.number)
        : open.length === layout.rows;
      if (startsAgain) close();
      open.push(row);
    } else if (!isRule(lines[index])) {
      close();
      words.push(lines[index]);
    }
  }
  close();
  return { grids, tail: words.join('\n') };
}

interface Row {
  readonly label: string;
  readonly number: number | undefined;
  readonly cells: string;
}

function readRow(line: string, { symbols, columns, bar }: Layout): Row | undefined {
  if (line.length > LONGEST_ROW) return undefined;
  const [label, digits] = /^(\d*)[|:]?/.exec(line) as RegExpExecArray;
  const cells = line.slice(label.length).replaceAll('|', '');
  const known = [...cells].filter((cell) => symbols.includes(cell)).length;
  // A numbered line of the right length is a row even with some wrong symbols, unless it spells a word.
  const hasOwnSymbols =
    digits !== '' && label === digits + bar && cells.length === columns && !spellsWord(cells, symbols);
  if (cells === '' || (known < cells.length && !hasOwnSymbols)) return undefined;
  return { label, number: digits ? Number(digits) : undefined, cells };
}

function spellsWord(cells: string, symbols: string): boolean {
  return new Set(cells.match(/[a-z]/gi)?.filter((letter) => !symbols.includes(letter))).size > 2;
}

function boardOf(rows: readonly Row[], { origin }: Layout): Board {
  const columns = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const text = rows.map(({ cells }) => cells.padEnd(columns)).join('');
  return { rows: rows.length, columns, origin, cells: new Uint8Array(Buffer.from(text, 'latin1')) };
}

/**
 * Puts the handout's symbols back where a program has consistently used others of its own,
 * so that a wrong symbol counts as formatting and hides no wrong move.
 */
export function withUsualSymbols(
  grids: readonly Grid[],
  expected: readonly Board[],
  symbols: string,
): Board[] {
  const usual = new Map<number, number>();
  return grids.map(({ board }, index) => {
    const model = expected[Math.min(index, expected.length - 1)];
    if (model?.cells.length !== board.cells.length) return board;
    const cells = board.cells.map((cell, at) => {
      if (symbols.includes(String.fromCharCode(cell))) return cell;
      if (!usual.has(cell)) usual.set(cell, model.cells[at]);
      return usual.get(cell) as number;
    });
    return { ...board, cells };
  });
}

/** Says where two boards first differ. */
export function describeDifference(expected: Board, actual: Board): string {
  if (expected.rows !== actual.rows || expected.columns !== actual.columns) {
    return `your board is ${actual.rows} by ${actual.columns}, and should be ${expected.rows} by ${expected.columns}`;
  }
  const index = expected.cells.findIndex((cell, at) => cell !== actual.cells[at]);
  const { row, column } = positionOf(expected, index);
  const [right, wrong] = [expected, actual].map(({ cells }) => String.fromCharCode(cells[index]));
  return `cell ${row},${column} should show "${right}", and yours shows "${wrong}"`;
}
