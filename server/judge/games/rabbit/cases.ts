import { COMPASS } from '../../../core/compass';
import { MAX_FOXES, MAX_WORLD_SIZE } from '../../../core/limits';
import type { Case } from '../../assignment';
import { namedCase, OPEN, OTHER_NAMES } from '../../suite/cases';
import { tidy } from './fairness';
import { draw, type Plan, printPlan, turn } from './plan';

const HANDOUT = 'ROWS 10 COLS 10 RABBIT 3 4 FOX 10 10 HOLE 1 10';
const ACTORS = 'RABBIT 1 1 HOLE 1 3 FOX 3 3';
const FOX_ROW = Array.from({ length: MAX_FOXES }, (_, index) => `FOX 50 ${2 * index + 2}`).join(' ');

/** By category and name. A world is written out, or drawn where it has a slash. */
const WORLDS: Record<string, Record<string, string>> = {
  errors: {
    'rows-51': `ROWS 51 COLS 4 ${ACTORS}`,
    'columns-51': `ROWS 4 COLS 51 ${ACTORS}`,
    'rows-negative': `ROWS -1 COLS 4 ${ACTORS}`,
    'columns-negative': `ROWS 4 COLS -1 ${ACTORS}`,
    'rabbit-above-board': 'ROWS 4 COLS 6 RABBIT 0 2 HOLE 1 3 FOX 3 3',
    'rabbit-below-board': 'ROWS 4 COLS 6 RABBIT 5 2 HOLE 1 3 FOX 3 3',
    'rabbit-left-of-board': 'ROWS 6 COLS 4 RABBIT 2 0 HOLE 1 3 FOX 3 3',
    'rabbit-right-of-board': 'ROWS 6 COLS 4 RABBIT 2 5 HOLE 1 3 FOX 3 3',
    'hole-above-board': 'ROWS 4 COLS 6 RABBIT 1 1 HOLE 0 2 FOX 3 3',
    'hole-below-board': 'ROWS 4 COLS 6 RABBIT 1 1 HOLE 5 2 FOX 3 3',
    'hole-left-of-board': 'ROWS 6 COLS 4 RABBIT 1 1 HOLE 2 0 FOX 3 3',
    'hole-right-of-board': 'ROWS 6 COLS 4 RABBIT 1 1 HOLE 2 5 FOX 3 3',
    'rabbit-far-off-board': 'ROWS 4 COLS 4 RABBIT 9 2 HOLE 1 3 FOX 3 3',
    'hole-far-off-board': 'ROWS 4 COLS 4 RABBIT 1 1 HOLE 2 9 FOX 3 3',
    'rabbit-in-row-51': 'ROWS 50 COLS 50 RABBIT 51 50 HOLE 1 3 FOX 3 3',
    'rabbit-in-column-51': 'ROWS 50 COLS 50 RABBIT 50 51 HOLE 1 3 FOX 3 3',
    'hole-in-row-51': 'ROWS 50 COLS 50 RABBIT 1 1 HOLE 51 50 FOX 3 3',
    'hole-in-column-51': 'ROWS 50 COLS 50 RABBIT 1 1 HOLE 50 51 FOX 3 3',
    'rabbit-on-bush': 'ROWS 4 COLS 4 BUSH 2 2 RABBIT 2 2 HOLE 1 3 FOX 3 3',
    'rabbit-on-fox': 'ROWS 4 COLS 4 FOX 2 2 RABBIT 2 2 HOLE 1 3',
    'rabbit-on-hole': 'ROWS 4 COLS 4 HOLE 2 2 RABBIT 2 2 FOX 3 3',
    'hole-on-bush': 'ROWS 4 COLS 4 RABBIT 1 1 BUSH 2 2 HOLE 2 2 FOX 3 3',
    'hole-on-fox': 'ROWS 4 COLS 4 RABBIT 1 1 FOX 2 2 HOLE 2 2',
    'hole-on-rabbit': 'ROWS 4 COLS 4 RABBIT 2 2 HOLE 2 2 FOX 3 3',
    'no-rabbit': 'ROWS 4 COLS 4 HOLE 1 3 FOX 3 3',
    'no-hole': 'ROWS 4 COLS 4 RABBIT 1 1 FOX 3 3',
    'no-fox': 'ROWS 4 COLS 4 RABBIT 1 1 HOLE 1 3 BUSH 3 3',
  },
  'first-error': {
    'rabbit-then-hole': 'ROWS 4 COLS 4 FOX 3 3 RABBIT 60 1 HOLE 3 3',
    'hole-then-rabbit': 'ROWS 4 COLS 4 FOX 3 3 HOLE 1 -2 RABBIT 3 3',
    'placement-then-missing': 'ROWS 4 COLS 4 RABBIT 2 2 HOLE 2 2',
    'size-then-placement': 'ROWS 60 COLS 4 RABBIT -1 1 HOLE 1 3 FOX 3 3',
  },
  loading: {
    'any-order': 'ROWS 4 COLS 4 BUSH 4 1 FOX 4 4 HOLE 1 3 BUSH 3 1 RABBIT 1 1',
    'fox-below-board': 'ROWS 4 COLS 6 RABBIT 1 1 FOX 5 2 HOLE 1 4 FOX 4 4',
    'fox-right-of-board': 'ROWS 6 COLS 4 RABBIT 1 1 FOX 2 5 HOLE 4 1 FOX 4 4',
    'fox-far-off-board': 'ROWS 4 COLS 4 RABBIT 1 1 FOX 6 2 FOX 2 6 HOLE 1 4 FOX 4 1',
    'fox-before-board': 'ROWS 4 COLS 4 RABBIT 1 1 FOX 0 2 FOX 3 0 HOLE 1 3 FOX 4 4',
    'bush-off-board':
      'ROWS 4 COLS 4 BUSH 5 2 BUSH 2 5 BUSH 0 1 BUSH 2 0 BUSH -3 99 RABBIT 1 1 HOLE 1 3 FOX 4 4',
    'entries-past-fifty': 'ROWS 50 COLS 50 FOX 51 2 FOX 2 51 BUSH 51 3 BUSH 3 51 RABBIT 1 1 HOLE 1 2 FOX 4 4',
    'rabbit-last': 'ROWS 4 COLS 4 FOX 4 4 HOLE 1 3 RABBIT 2 2',
    'fox-on-taken-cell': 'ROWS 4 COLS 4 RABBIT 1 1 HOLE 1 3 BUSH 4 1 FOX 4 4 FOX 4 1 FOX 1 1 FOX 1 3',
    'fox-on-fox': 'ROWS 4 COLS 4 RABBIT 1 1 HOLE 1 3 FOX 4 4 FOX 4 4',
    'bush-on-taken-cell': 'ROWS 4 COLS 4 RABBIT 1 1 HOLE 1 3 FOX 4 4 BUSH 4 4 BUSH 1 1 BUSH 1 3',
  },
  limits: {
    'one-row': 'ROWS 1 COLS 6 HOLE 1 1 RABBIT 1 3 FOX 1 6',
    'one-column': 'ROWS 6 COLS 1 FOX 1 1 RABBIT 4 1 HOLE 6 1',
    'fifty-rows': 'ROWS 50 COLS 3 RABBIT 50 1 HOLE 50 3 FOX 1 2 BUSH 49 3',
    'fifty-columns': 'ROWS 3 COLS 50 RABBIT 1 50 HOLE 3 50 FOX 2 1 BUSH 3 49',
    'twenty-five-foxes': `ROWS 50 COLS 50 RABBIT 1 1 HOLE 1 4 ${FOX_ROW}`,
    'twenty-fifth-fox-catches': `ROWS 50 COLS 50 RABBIT 47 50 HOLE 1 1 ${FOX_ROW.replace('FOX 50 50', 'FOX 45 48')}`,
    'far-from-the-hole': 'ROWS 50 COLS 50 RABBIT 1 1 HOLE 50 50 FOX 2 3',
    'far-from-the-rabbit': 'ROWS 50 COLS 50 RABBIT 2 1 HOLE 1 3 FOX 50 50',
    'long-chase': 'ROWS 2 COLS 50 RABBIT 1 3 HOLE 2 50 FOX 2 1',
    'last-row-and-column': '...*/...1/..../*.Ro',
    'first-row-and-column': 'oR.*/..../1.../*...',
    'rabbit-in-last-cell': '1.../..../...o/...R',
    'rabbit-in-first-cell': 'R.../o.../..../...1',
    'fox-in-first-cell': '1.../..../...R/...o',
  },
  moving: {
    handout: HANDOUT,
    'rabbit-goes-diagonally': 'R..../...../..o../...../....1',
    'rabbit-compares-fractions': 'o../1.R',
    'rabbit-goes-straight': '.1o/R..',
    'fox-compares-fractions': 'o..1/..R.',
    'fox-goes-straight': 'R.o./...1',
  },
  obstacles: {
    'fox-meets-hole': '...../1o..R/.....',
    'fox-meets-fox': '........./21....R.o/.........',
    'rabbit-meets-fox': '...../R1..o/.....',
    'rabbit-between-bushes': 'R*../*.../..o./...1',
    'fox-between-bushes': '1*..../*...../..R.../....../....o.',
    'boxed-in-rabbit': '***../*R*.o/*1*..',
    'boxed-in-fox': '***.../*1*R.o/***...',
  },
  order: {
    'file-order': 'R2./1.o',
    'rabbit-first': '1Ro/...',
    'new-cell': '...o/..../..../1..R',
  },
  ending: {
    escape: '1..Ro/.....',
    catch: 'R...o/..1../.....',
    'catch-stops-round': 'R...o/..1../....2',
    'last-fox-catches': 'R...o/..2../....1',
  },
};

const way = (index: number): string => COMPASS[index % 8].way;

/** Each is played in all four orientations, and named for the ways that the first one's `up` then points. */
const TURNED: [category: string, name: (up: number) => string, picture: string][] = [
  ['ties', (up) => `rabbit-${way(up)}-or-${way(up + 2)}`, '...o./..*../.R.../...../1....'],
  ['ties', (up) => `rabbit-${way(up + 7)}-or-${way(up + 1)}`, '.o./.../.*./.R./.../.../.1.'],
  ['ties', (up) => `fox-${way(up)}-or-${way(up + 2)}`, '....o/...../..R../.*.../1....'],
  ['ties', (up) => `fox-${way(up + 7)}-or-${way(up + 1)}`, '.o./.../.R./.*./.1.'],
  ['edges', (up) => `rabbit-at-${way(up)}-edge`, '*R*.o/*1*..'],
  ['edges', (up) => `fox-at-${way(up)}-edge`, '*1*R.o/***...'],
];

/** Each stands on the top edge of the largest board: in its left corner, or in the middle. They are turned likewise. */
const ON_LARGEST: [name: string, place: 'corner' | 'edge', picture: string][] = [
  ['rabbit-leaves', 'corner', 'R../.../..o/.../..1'],
  ['rabbit-enters', 'corner', 'o.../.R../..../...1'],
  ['fox-leaves', 'corner', '1..../...../..R../...../....o'],
  ['fox-enters', 'corner', 'R*.o/*1..'],
  ['bush-in', 'corner', '*R.o/..../...1'],
  ['rabbit-along', 'edge', '*.R..o/....../....../1.....'],
  ['rabbit-onto', 'edge', '..o/R../.../.../1..'],
  ['fox-along', 'edge', '1..R.o'],
  ['fox-onto', 'edge', '...R.o/1*....'],
  ['boxed-in-at', 'edge', '*R*.o/*1*..'],
];

function onLargest(picture: string, place: 'corner' | 'edge'): Plan {
  const shift = place === 'edge' ? MAX_WORLD_SIZE / 2 : 0;
  const entries = draw(picture).entries.map((entry) => ({ ...entry, column: entry.column + shift }));
  return { rows: MAX_WORLD_SIZE, columns: MAX_WORLD_SIZE, entries };
}

const inputOf = (world: string): string => (world.includes('/') ? printPlan(draw(world)) : tidy(world));

/** These end under either reading of a blocked actor, and tell the two apart. */
export const BLOCKED_CASES = Object.entries({
  rabbit: 'R*.o/.*../..../..../..../...1',
  fox: '1*..R..o/.*....../........',
  'rabbit-with-a-cell-as-close': '.*.o/R*../.*../..../..../1...',
  'fox-with-a-cell-as-close': '....o/..R../.1*../.....',
}).map(([name, picture]) => namedCase('blocked', name, inputOf(picture), { settles: 'blockedActor' }));

const OPEN_CASES: Record<string, string> = {
  'size-zero': `ROWS 0 COLS 4 ${ACTORS}`,
  'second-rabbit': `ROWS 4 COLS 4 ${ACTORS} RABBIT 2 1`,
  'all-foxes-skipped': 'ROWS 4 COLS 4 RABBIT 1 1 HOLE 1 3 FOX 9 9',
  'several-missing': 'ROWS 4 COLS 4 BUSH 1 1',
  'twenty-six-foxes': `ROWS 50 COLS 50 RABBIT 1 1 HOLE 1 3 ${FOX_ROW} FOX 40 1`,
  endless: 'R.*o*1/..****',
};

function turned(category: string, name: (up: number) => string, plan: Plan): Case[] {
  const plans = [plan];
  while (plans.length < 4) plans.push(turn(plans[plans.length - 1]));
  return plans.map((each, quarter) => namedCase(category, name(2 * quarter), printPlan(each)));
}

export function namedCases(): Case[] {
  const plain = Object.entries(WORLDS).flatMap(([category, worlds]) =>
    Object.entries(worlds).map(([name, world]) => namedCase(category, name, inputOf(world))),
  );
  const small = TURNED.flatMap(([category, name, picture]) => turned(category, name, draw(picture)));
  const largest = ON_LARGEST.flatMap(([name, place, picture]) =>
    turned(
      'largest',
      (up) => `${name}-${way(place === 'edge' ? up : up + 7)}-${place}`,
      onLargest(picture, place),
    ),
  );
  const open = Object.entries(OPEN_CASES).map(([name, world]) => namedCase(OPEN, name, inputOf(world)));
  const calling = [
    namedCase('calling', 'other-file-names', inputOf(HANDOUT), { fileNames: OTHER_NAMES }),
    namedCase('calling', 'output-file-exists', inputOf(HANDOUT), {
      staleOutput: 'From an earlier run\n'.repeat(200),
    }),
    namedCase('calling', 'game-after-game', inputOf(HANDOUT), {
      earlierInput: inputOf(WORLDS.ending['catch-stops-round']),
    }),
    namedCase('calling', 'game-after-error', inputOf(HANDOUT), {
      earlierInput: inputOf(WORLDS.errors['hole-on-bush']),
    }),
    namedCase('calling', 'error-after-game', inputOf(WORLDS.errors['no-hole']), {
      earlierInput: inputOf(HANDOUT),
    }),
  ];
  return [...plain, ...small, ...BLOCKED_CASES, ...largest, ...calling, ...open];
}
