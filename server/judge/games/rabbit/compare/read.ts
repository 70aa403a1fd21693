import { closest, distance } from 'fastest-levenshtein';
import type { Board } from '../../../../core/board';
import { HANDOUT_ERRORS } from '../../../../core/rabbit/errors';
import type { Output } from '../../../assignment';
import { readGrids, squash, withUsualSymbols } from '../../../compare/grids';

export const ENDINGS = { escape: 'Rabbit got away', catch: 'Foxes got the rabbit' } as const;

/** The game in a student's output, apart from its wording. */
export interface Reading extends Output {
  readonly boards: readonly Board[];
  readonly firstNumber: number | undefined;
  /** The handout's messages that the output holds, or comes close to, in their right wording. */
  readonly messages: readonly string[];
  /** Its last line outside the boards. */
  readonly lastLine: string;
}

const SYMBOLS = '.RoF*#@';
const essenceOf = (text: string): string => text.toLowerCase().replace(/error|[^a-z]/g, '');
const MESSAGES = new Map(
  [...Object.values(HANDOUT_ERRORS), ...Object.values(ENDINGS)].map((text) => [essenceOf(text), text]),
);
/** What a short row is filled up with. */
const SPACE = 32;
const MOST_LINES = 200;

/** Where lines begin, for an output that has lost its line breaks as the handout did. */
const LINE_START = /(?=Step|Rabbit got|Foxes got|ERROR)|(?<=[.RoF*#@])(?= *\d)|(?<=\d) (?=1 *[.RoF*#@])/g;

/** `model` is the right first board, or nothing if the world does not load. */
export function read(output: Output, model: readonly Board[]): Reading {
  const { rows, columns } = model[0] ?? { rows: 0, columns: 0 };
  const { grids, tail } = readGrids(
    output.text.replace(LINE_START, '\n'),
    {
      rows,
      columns,
      origin: 1,
      symbols: SYMBOLS,
      bar: '',
    },
    model.length,
  );
  const last = grids.at(-1)?.board;
  const isBrokenOff = last?.rows !== rows || last.columns !== columns || last.cells.includes(SPACE);
  const whole = output.isCut && isBrokenOff && !/[a-z]{4}/.test(tail) ? grids.slice(0, -1) : grids;
  const lines = [grids[0]?.before, grids.length > 1 ? grids.at(-1)?.before : '', tail]
    .flatMap((text) => text?.split('\n').slice(0, MOST_LINES) ?? [])
    .filter((line) => /[a-z]/i.test(line) && !/^step\W*\d*$/i.test(squash(line)));
  const number = /step\W*(\d+)/i.exec(grids[0]?.before ?? '')?.[1];
  return {
    ...output,
    boards: withUsualSymbols(whole, model, SYMBOLS),
    firstNumber: number === undefined ? undefined : Number(number),
    messages: lines.flatMap(recognise),
    lastLine: lines.at(-1)?.trim().slice(0, 200) ?? '',
  };
}

function recognise(line: string): string[] {
  const essence = essenceOf(line.slice(0, 400));
  const held = [...MESSAGES].filter(([known]) => essence.includes(known)).map(([, message]) => message);
  if (held.length > 0) return held;
  const nearest = closest(essence, [...MESSAGES.keys()]);
  return distance(essence, nearest) <= nearest.length / 5 ? [MESSAGES.get(nearest) as string] : [];
}
