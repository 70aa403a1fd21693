import type { Board, Size } from '../../../../core/board';
import { BLANK, ROBOT } from '../../../../core/robot/items';

/** One way in which a program writes a row of its board. */
export interface Layout {
  readonly tokensOf: (line: string) => string[];
  /** The shapes of the tokens before the first cell, such as a row's number and a bar. */
  readonly lead: readonly string[];
  readonly trailing: number;
  /** From one cell to the next, in tokens; and from one row to the next, in lines. */
  readonly pitch: number;
  readonly stride: number;
  /** The handout's symbol for each of the program's own. */
  readonly symbols: ReadonlyMap<string, number>;
  readonly robot?: string;
  /** The tokens of the lines next to the board. On a board one cell wide, they could be taken for the robot. */
  readonly frame: ReadonlySet<string>;
  /** Whether a border above the board, and one below it, looks like a blank row. */
  readonly borders: readonly [above: number, below: number];
}

export interface Found {
  readonly board: Board;
  /** The first of its lines, and the one after its last. */
  readonly start: number;
  readonly end: number;
}

const matching = (token: RegExp) => (line: string) => line.match(token) ?? [];

/** Words, runs of letters, visible characters, and all characters, for a board whose blank is a space. */
const TOKENISERS = [
  matching(/\S+/gu),
  matching(/\p{L}+|\d+|\S/gu),
  matching(/\d+|\S/gu),
  matching(/^\s*\d+(?:\s*(?=[^\w\s]))?|./gu),
];
const [MOST_LEAD, MOST_PITCH, MOST_STRIDE] = [12, 6, 3];
const LONGEST_ROW = 10_000;
const LONGEST_ROBOT = 4;

/** The handout's symbols with any label and separators, for a program whose board is too wrong to learn from. */
export const PLAIN_LAYOUT: Layout = {
  tokensOf: (line) => [...line.replace(/^[\s[(]*\d*|[\s|,:[\]()]/g, '')],
  lead: [],
  trailing: 0,
  pitch: 1,
  stride: 1,
  symbols: new Map([...'_GD'].map((symbol) => [symbol, symbol.charCodeAt(0)])),
  robot: 'R',
  frame: new Set(),
  borders: [0, 0],
};

const shapeOf = (token: string): string => token.trim().replace(/\d+|^\p{L}$/gu, '#');
const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** Every layout under which some lines are this map, with the robot anywhere on it or not at all. */
export function learnLayouts(lines: readonly string[], map: Board): Layout[] {
  const layouts = new Map<string, Layout>();
  for (const [kind, tokensOf] of TOKENISERS.entries()) {
    const tokens = lines.map((line) => tokensOf(line.slice(0, 200)));
    for (let first = 0; first < lines.length; first++) {
      for (const stride of upTo(MOST_STRIDE)) {
        const rows = Array.from({ length: map.rows }, (_, row) => tokens[first + row * stride] ?? []);
        for (const fitted of fitsOf(rows, map)) {
          const frame = new Set(
            [first - 1, first + (map.rows - 1) * stride + 1].flatMap((index) => tokens[index] ?? []),
          );
          const layout: Layout = { ...fitted, tokensOf, stride, frame, borders: [0, 0] };
          const isBorder = (index: number): number =>
            Number(isBlank(readRow(lines[index] ?? '', layout), map.columns));
          const key = JSON.stringify([kind, stride, fitted.lead, fitted.pitch, fitted.trailing]);
          const borders = [isBorder(first - stride), isBorder(first + map.rows * stride)] as const;
          if (!layouts.get(key)?.robot) layouts.set(key, { ...layout, borders });
        }
      }
    }
  }
  // A program that draws its robot may also echo the file's rows, which are no board of its own.
  const drawn = [...layouts.values()].filter(({ robot }) => robot);
  return drawn.length > 0 ? drawn : [...layouts.values()];
}

function* fitsOf(
  rows: readonly string[][],
  map: Board,
): Generator<Omit<Layout, 'tokensOf' | 'stride' | 'frame' | 'borders'>> {
  const { length } = rows[0];
  if (rows.some((row) => row.length !== length)) return;
  for (const pitch of upTo(MOST_PITCH)) {
    const span = (map.columns - 1) * pitch + 1;
    for (let lead = 0; lead <= Math.min(MOST_LEAD, length - span); lead++) {
      const cells = rows.flatMap((row) =>
        upTo(map.columns).map((column) => row[lead + (column - 1) * pitch]),
      );
      const key = symbolsOf(cells, map);
      if (key)
        yield { ...key, pitch, lead: rows[0].slice(0, lead).map(shapeOf), trailing: length - lead - span };
    }
  }
}

/** Each kind of cell must have a token of its own, in every cell but the robot's. */
function symbolsOf(tokens: readonly string[], map: Board): Pick<Layout, 'symbols' | 'robot'> | undefined {
  const kinds = new Set(map.cells);
  const symbols = new Map<string, number>();
  for (const kind of kinds) {
    const used = tokens.filter((_, index) => map.cells[index] === kind).sort();
    symbols.set(used[Math.floor(used.length / 2)], kind);
  }
  const others = tokens.filter((token, index) => symbols.get(token) !== map.cells[index]);
  return symbols.size === kinds.size && others.length <= 1 && !symbols.has(others[0])
    ? { symbols, robot: others[0] }
    : undefined;
}

/** A cell is a known symbol's code, or else its own token. */
type Row = (number | string)[];

const isBlank = (row: Row | undefined, columns = row?.length): boolean =>
  !!row && row.length === columns && row.every((cell) => cell === BLANK);

function readRow(
  line: string,
  { tokensOf, lead, trailing, pitch, symbols, robot, frame }: Layout,
): Row | undefined {
  if (line.length > LONGEST_ROW) return undefined;
  const tokens = tokensOf(line);
  const span = tokens.length - lead.length - trailing;
  if (span < 1 || (span - 1) % pitch !== 0 || lead.some((shape, index) => shapeOf(tokens[index]) !== shape))
    return undefined;
  const row: Row = [];
  for (let at = lead.length; at < lead.length + span; at += pitch)
    row.push(symbols.get(tokens[at]) ?? tokens[at]);

  const unknown = row.filter((cell): cell is string => typeof cell === 'string' && cell !== robot);
  const isAlone = row.length === 1 && !/^\d/.test(unknown[0]) && !frame.has(unknown[0]);
  const isRow = new Set(unknown).size <= 1 && (unknown.length < row.length || isAlone);
  return isRow && unknown.every((token) => token.length <= LONGEST_ROBOT) ? row : undefined;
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
  const isTelling = ({ board }: Found): boolean =>
    board.cells.length > 3 && board.cells.some((cell) => cell !== BLANK);
  return found.map((boards) => boards.filter(isTelling)).find((boards) => boards.length > 0) ?? [];
}

function boardsUnder(layout: Layout, lines: readonly string[], size: Size): Found[] {
  const {
    stride,
    borders: [above, below],
  } = layout;
  const rows = lines.map((line) => readRow(line, layout));
  const framed = above + size.rows + below;
  const found: Found[] = [];
  for (let start = 0; start < lines.length;) {
    const run: Row[] = [];
    for (
      let row = rows[start];
      row && row.length === rows[start]?.length;
      row = rows[start + run.length * stride]
    )
      run.push(row);
    const isFramed =
      run.length >= framed && (run.length % framed === 0 || run.length > 2 * framed || isBlank(run[framed]));
    // A rule that happens to be as wide as the board is no row of it.
    if (run.length === 0 || (run.length % framed === 1 && isBlank(run[0]))) {
      start++;
      continue;
    }
    const taken = isFramed ? run.slice(above, above + size.rows) : run;
    const end = start + ((isFramed ? framed : run.length) - 1) * stride + 1;
    found.push({ board: boardOf(taken, layout), start, end });
    start = end;
  }
  return found;
}

/** A program may draw its robot by its facing, so a board's only unknown cell is the robot. */
function boardOf(rows: readonly Row[], { robot }: Layout): Board {
  const cells = rows.flat();
  const unknown = cells.filter((cell) => typeof cell === 'string');
  const codeOf = (cell: Row[number]): number =>
    typeof cell === 'number'
      ? cell
      : cell === robot || unknown.length === 1
        ? ROBOT
        : cell.replace(/[^ -~]/gu, '?').charCodeAt(0);
  return { rows: rows.length, columns: rows[0].length, origin: 0, cells: Uint8Array.from(cells, codeOf) };
}
