import { stripVTControlCharacters } from 'node:util';
import type { Board } from '../../../../core/board';
import { type Facing, facingNamed } from '../../../../core/compass';
import type { Tally } from '../../../../core/robot/items';
import type { Output } from '../../../assignment';
import { type Grid, readGrids, squash, withUsualSymbols } from '../../../compare/grids';

/** One board of a student's output. */
export interface Frame extends Grid {
  /** The board in the student's own symbols. */
  readonly shown: Board;
  /** The text up to the next board, which starts with this one's tally. */
  readonly after: string;
  readonly tally: Partial<Tally>;
}

export interface Reading extends Output {
  readonly frames: readonly Frame[];
  readonly tail: string;
}

const SYMBOLS = '_GDR';
/** Where lines begin, for an output that has lost its line breaks. */
const LINE_START = /(?=Gold Left)|(?<=[_GDR])(?= *\d+ *\|)|(?<=\d) +(?=0 *\|)/g;

const LONGEST_TEXT = 4_000;
const TELLING = /command|error|pick|facing|gold|thanks|loading|wall|edge/i;

const COUNTS: [keyof Tally, RegExp][] = [
  ['goldLeft', /goldleft[:=]?(-?\d+)/i],
  ['goldPickedUp', /goldpickedup[:=]?(-?\d+)/i],
  ['diamondsLeft', /amonds?left[:=]?(-?\d+)/i],
  ['diamondsPickedUp', /amonds?pickedup[:=]?(-?\d+)/i],
];

/** `model` holds the right boards, from the bare map on. */
export function read(output: Output, model: readonly Board[]): Reading {
  const text = stripVTControlCharacters(output.text).replace(LINE_START, '\n');
  const found = readGrids(text, { ...model[0], symbols: SYMBOLS, bar: '|' }, model.length);
  const grids = found.grids.map((grid) => ({ ...grid, before: shorten(grid.before) }));
  const tail = shorten(found.tail);
  const boards = withUsualSymbols(grids, model, SYMBOLS);
  const isTallyAbove = COUNTS[0][1].test(squash(grids[0]?.before ?? ''));
  const frames = grids.map((grid, index) => {
    const after = grids[index + 1]?.before ?? tail;
    return {
      ...grid,
      board: boards[index],
      shown: grid.board,
      after,
      tally: tallyIn(isTallyAbove ? grid.before : after),
    };
  });
  const isLastCut = output.isCut && frames.at(-1)?.tally.diamondsPickedUp === undefined;
  return { ...output, frames: isLastCut ? frames.slice(0, -1) : frames, tail: isLastCut ? '' : tail };
}

/** Text between boards is searched for each mistake that is tried, so a flood of it keeps only what may matter. */
function shorten(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  const lines = text.split('\n');
  const kept = lines
    .filter((line, index) => index < 5 || index >= lines.length - 5 || TELLING.test(line))
    .join('\n');
  return kept.length <= LONGEST_TEXT
    ? kept
    : `${kept.slice(0, LONGEST_TEXT / 2)}\n${kept.slice(-LONGEST_TEXT / 2)}`;
}

function tallyIn(text: string): Partial<Tally> {
  const squashed = squash(text);
  const tally: Partial<Record<keyof Tally, number>> = {};
  for (const [name, pattern] of COUNTS) {
    const count = pattern.exec(squashed)?.[1];
    if (count !== undefined) tally[name] = Number(count);
  }
  return tally;
}

/** The direction after the handout's own words, if it is one. A program's other talk of facing proves nothing. */
export function facingIn(
  text: string,
  words: 'nowfacing' | 'robotisfacing' = 'nowfacing',
): Facing | undefined {
  const name = new RegExp(`${words}:?((?:north|south)[-_]?(?:east|west)?|east|west)`, 'i').exec(
    squash(text),
  )?.[1];
  return name === undefined ? undefined : facingNamed(name);
}

export function resultsIn(text: string): [gold: number, diamonds: number] | undefined {
  const found = /pickedup(-?\d+)golds?and(-?\d+)/i.exec(squash(text));
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}
