import type { Board } from '../../../../core/board';
import { BLANK } from '../../../../core/robot/items';

/** One way in which a program writes a row of its board. */
export interface Layout {
  readonly tokensOf: (line: string) => string[];
  /** The tokens before the first cell, such as a row's number and a bar. One that differs by the row is undefined. */
  readonly lead: readonly (string | undefined)[];
  /** How many tokens follow the last. Undefined where any text may, as in a panel beside the board. */
  readonly trailing: number | undefined;
  /** From one cell to the next, in tokens; and from one row to the next, in lines. */
  readonly pitch: number;
  readonly stride: number;
  /** The handout's symbol for each of the program's own. */
  readonly symbols: ReadonlyMap<string, number>;
  readonly robot?: string;
  /** The tokens round the board. On a board one cell wide, they could be taken for the robot. */
  readonly frame: ReadonlySet<string>;
  /** Whether a border above the board, and one below it, looks like a blank row. */
  readonly borders: readonly [above: number, below: number];
}

export interface Row {
  /** Each is a known symbol's code, or else its own token. */
  readonly cells: readonly (number | string)[];
  readonly beside: string;
}

const matching = (token: RegExp) => (line: string) => line.match(token) ?? [];

const TOKENISERS = Object.values({
  words: matching(/\S+/gu),
  brackets: matching(/[[(][^[\]()]{1,5}[\])]|[^\s[(]+|\S/gu),
  letters: matching(/\p{L}+|\d+|\S/gu),
  characters: matching(/\d+|\S/gu),
  withoutPunctuation: matching(/\d+|[^\s[\]{}'",;|]/gu),
  // For a board whose blank is a space.
  charactersAndSpaces: matching(/^\s*\d+(?:\s*(?=[^\w\s]))?|\d+|./gu),
});
const [MOST_LEAD, MOST_PITCH, MOST_STRIDE] = [12, 6, 3];
/** Blank, gold, diamond and robot. */
const MOST_SYMBOLS = 4;
const LONGEST_ROW = 10_000;
const LONGEST_ROBOT = 5;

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

const shapeOf = (token: string): string => token.trim().replace(/\d+/g, '#');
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
          const around = [
            tokens[first - 1],
            tokens[first + (map.rows - 1) * stride + 1],
            fitted.trailing === undefined ? rows[0] : [],
          ];
          const frame = new Set(around.flat().filter((token) => token !== fitted.robot));
          const layout: Layout = { ...fitted, tokensOf, stride, frame, borders: [0, 0] };
          const isBorder = (index: number): number => {
            const row = readRow(lines[index] ?? '', layout, map.columns);
            return Number(isBlank(row) && row?.cells.length === map.columns);
          };
          const key = JSON.stringify([kind, stride, fitted.lead, fitted.pitch, fitted.trailing]);
          const borders = [isBorder(first - stride), isBorder(first + map.rows * stride)] as const;
          if (!layouts.get(key)?.robot) layouts.set(key, { ...layout, borders });
        }
      }
    }
  }
  // A program that draws its robot may also echo the file's rows, which are no board of its own.
  const drawn = [...layouts.values()].filter(({ robot }) => robot);
  const own = drawn.length > 0 ? drawn : [...layouts.values()];
  // The finer the tokens, the more of the text beside a board looks like its cells.
  const coarsest = own.find(({ trailing }) => trailing === undefined)?.tokensOf;
  return own.filter(({ trailing, tokensOf }) => trailing !== undefined || tokensOf === coarsest);
}

function* fitsOf(
  rows: readonly string[][],
  map: Board,
): Generator<Pick<Layout, 'lead' | 'trailing' | 'pitch' | 'symbols' | 'robot'>> {
  const shortest = Math.min(...rows.map(({ length }) => length));
  const isEven = rows.every(({ length }) => length === shortest);
  for (const pitch of upTo(MOST_PITCH)) {
    const span = (map.columns - 1) * pitch + 1;
    for (let lead = 0; lead <= Math.min(MOST_LEAD, shortest - span); lead++) {
      const key = symbolsOf(
        (index) => rows[Math.floor(index / map.columns)][lead + (index % map.columns) * pitch],
        map,
      );
      if (key)
        yield {
          ...key,
          pitch,
          lead: rows[0]
            .slice(0, lead)
            .map(shapeOf)
            .map((shape, at) => (rows.every((row) => shapeOf(row[at]) === shape) ? shape : undefined)),
          trailing: isEven ? shortest - lead - span : undefined,
        };
    }
  }
}

/** Each kind of cell must have a token of its own, in every cell but the robot's. */
function symbolsOf(
  tokenAt: (index: number) => string,
  map: Board,
): Pick<Layout, 'symbols' | 'robot'> | undefined {
  const seen = new Set<string>();
  if (map.cells.some((_, index) => seen.add(tokenAt(index)).size > MOST_SYMBOLS)) return undefined;

  const tokens = Array.from(map.cells, (_, index) => tokenAt(index));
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

export const isBlank = (row: Row | undefined): boolean => !!row && row.cells.every((cell) => cell === BLANK);

/** `columns` is how many cells to take where text may follow them. */
export function readRow(line: string, layout: Layout, columns: number): Row | undefined {
  if (line.length > LONGEST_ROW) return undefined;
  const { tokensOf, lead, trailing, pitch, symbols, robot, frame } = layout;
  const tokens = tokensOf(line);
  const end = trailing === undefined ? lead.length + (columns - 1) * pitch + 1 : tokens.length - trailing;
  const isCutWell = end > lead.length && end <= tokens.length && (end - lead.length - 1) % pitch === 0;
  if (!isCutWell || lead.some((shape, index) => shape !== undefined && shapeOf(tokens[index]) !== shape))
    return undefined;
  const cells: (number | string)[] = [];
  for (let at = lead.length; at < end; at += pitch) cells.push(symbols.get(tokens[at]) ?? tokens[at]);

  const unknown = cells.filter((cell): cell is string => typeof cell === 'string' && cell !== robot);
  const isAlone = cells.length === 1 && !/^\d/.test(unknown[0]) && !frame.has(unknown[0]);
  const isRow = new Set(unknown).size <= 1 && (unknown.length < cells.length || isAlone);
  if (!isRow || unknown.some((token) => token.length > LONGEST_ROBOT)) return undefined;
  const offset =
    trailing === undefined
      ? tokens.slice(0, end).reduce((from, token) => line.indexOf(token, from) + token.length, 0)
      : line.length;
  return { cells, beside: line.slice(offset) };
}
