import { COMPASS, facingNamed } from '../../../core/compass';
import type { Case } from '../../assignment';
import { namedCase, OPEN, OTHER_NAMES } from '../../suite/cases';
import { printScript, tidy } from './script';

/** The one item is out of the way of every straight move from the middle. */
const FIELD = '_G___/_____/_____/_____/_____';
const HANDOUT = '__D__/G____/___G_/D____/___D_';
const blank = (rows: number, columns: number): string =>
  Array.from({ length: rows }, (_, row) => (row === 0 ? 'G' : '').padEnd(columns, '_')).join('/');

/** A map with slashes between its rows, the robot's row and column (one number where they are the same) and facing, and its commands. */
type Game = [map: string, start: number | [number, number], facing: string, commands: string];

const byDirection = (name: string, commands: string, map = FIELD, start = 2): Record<string, Game> =>
  Object.fromEntries(
    COMPASS.map((way) => [
      `${name}${way.name.toLowerCase()}`,
      [map, start, way.name.toUpperCase(), commands],
    ]),
  );

const GAMES: Record<string, Record<string, Game>> = {
  starting: {
    'on-the-diagonal': [FIELD, 3, 'NORTH', 'QUIT'],
    'above-the-diagonal': [FIELD, [1, 3], 'WEST', 'MOVE 1; QUIT'],
    'below-the-diagonal': [FIELD, [3, 1], 'NORTH', 'MOVE 1; QUIT'],
    'first-corner': ['___/_G_/___', 0, 'EAST', 'MOVE 1; QUIT'],
    'top-right-corner': [blank(3, 6), [0, 5], 'SOUTH', 'MOVE 1; QUIT'],
    'bottom-left-corner': [blank(6, 3), [5, 0], 'EAST', 'MOVE 1; QUIT'],
    'on-an-item': ['____/___D/_G__', [1, 3], 'WEST', 'PICKUP; QUIT'],
    'large-numbers': [blank(13, 12), [12, 10], 'WEST', 'MOVE 1; QUIT'],
  },
  moving: {
    ...byDirection('', 'MOVE 1; QUIT'),
    'several-spaces': [blank(6, 6), 1, 'SOUTHEAST', 'MOVE 3; QUIT'],
    'two-digits': [blank(3, 15), 1, 'EAST', 'MOVE 12; QUIT'],
    'no-spaces': [FIELD, 2, 'EAST', 'MOVE 0; QUIT'],
  },
  backward: {
    diagonal: [blank(6, 6), 3, 'SOUTHEAST', 'MOVE -2; QUIT'],
    'keeps-facing': [FIELD, 2, 'SOUTH', 'MOVE -1; MOVE 2; QUIT'],
    ...byDirection('', 'MOVE -1; QUIT'),
  },
  edges: {
    ...byDirection('hit-', 'MOVE 1; MOVE 3; QUIT'),
    'exact-landing': [FIELD, 2, 'EAST', 'MOVE 2; QUIT'],
    'exact-landing-backward': [FIELD, 2, 'SOUTH', 'MOVE -2; QUIT'],
    'along-the-edge': [blank(4, 4), 3, 'WEST', 'MOVE 1; QUIT'],
    'already-there': [FIELD, 0, 'NORTH', 'MOVE 1; QUIT'],
    'hit-backward': [FIELD, 2, 'EAST', 'MOVE 1; MOVE -9; QUIT'],
    'no-slide-down': [blank(6, 3), 1, 'SOUTHEAST', 'MOVE 3; QUIT'],
    'no-slide-across': [blank(3, 6), 1, 'NORTHEAST', 'MOVE 3; QUIT'],
    'one-too-far': [FIELD, 2, 'WEST', 'MOVE 3; QUIT'],
    'one-too-far-backward': [FIELD, 2, 'SOUTH', 'MOVE -3; QUIT'],
    'plays-on': [FIELD, 2, 'EAST', 'MOVE 5; MOVE -1; QUIT'],
    'far-too-far': [FIELD, 2, 'SOUTH', 'MOVE 1000; QUIT'],
  },
  sizes: {
    'one-cell': ['G', 0, 'NORTH', 'MOVE 1; QUIT'],
    'one-row': [blank(1, 6), 0, 'EAST', 'MOVE 9; ROTATE 90; MOVE 1; QUIT'],
    'one-column': [blank(6, 1), 0, 'SOUTH', 'MOVE 9; ROTATE 270; MOVE 1; QUIT'],
    wide: [blank(3, 12), 1, 'EAST', 'MOVE 9; ROTATE 90; MOVE 5; QUIT'],
    tall: [blank(12, 3), 1, 'SOUTH', 'MOVE 9; ROTATE 270; MOVE 5; QUIT'],
    'round-the-edge': [blank(4, 6), 0, 'EAST', `${'MOVE 5; ROTATE 90; MOVE 3; ROTATE 90; '.repeat(2)}QUIT`],
    fifty: [blank(50, 50), 1, 'SOUTHEAST', 'MOVE 60; QUIT'],
  },
  rotating: {
    'each-eighth': [FIELD, 1, 'NORTH', `${'ROTATE 45; MOVE 1; '.repeat(8)}QUIT`],
    'each-eighth-back': [FIELD, 3, 'NORTH', `${'ROTATE -45; MOVE 1; '.repeat(8)}QUIT`],
    'on-an-item': ['___/_G_/__D', 1, 'EAST', 'ROTATE 90; MOVE 1; QUIT'],
    'full-turn-back': [FIELD, 2, 'NORTH', 'ROTATE -360; MOVE 1; QUIT'],
    'then-moves': [FIELD, 2, 'NORTH', 'ROTATE 135; MOVE 1; QUIT'],
    'counter-clockwise': [FIELD, 2, 'SOUTH', 'ROTATE -90; MOVE 1; QUIT'],
    'back-past-north': [FIELD, 2, 'NORTHEAST', 'ROTATE -135; MOVE 1; QUIT'],
    'none-and-full': [FIELD, 2, 'EAST', 'ROTATE 0; ROTATE 360; MOVE 1; QUIT'],
    'many-turns': [FIELD, 2, 'SOUTH', 'ROTATE 1035; MOVE 1; QUIT'],
    'many-turns-back': [FIELD, 2, 'EAST', 'ROTATE -945; MOVE 1; QUIT'],
  },
  angles: {
    'decimal-point': [FIELD, 2, 'NORTH', 'ROTATE 90.0; MOVE 1; QUIT'],
    'not-a-multiple': [FIELD, 2, 'NORTH', 'ROTATE 100; MOVE 1; QUIT'],
    'just-over': [FIELD, 2, 'NORTH', 'ROTATE 45.25; MOVE 1; QUIT'],
    'just-under': [FIELD, 2, 'NORTH', 'ROTATE 89.75; MOVE 1; QUIT'],
    'half-a-step': [FIELD, 2, 'SOUTH', 'ROTATE -22.5; MOVE 1; QUIT'],
  },
  items: {
    gold: ['_G_G/___D/____', 0, 'EAST', 'MOVE 1; PICKUP; MOVE 1; QUIT'],
    diamond: ['_D_G/___D/____', 0, 'EAST', 'MOVE 1; PICKUP; MOVE 1; QUIT'],
    nothing: ['__G/__D/___', 0, 'EAST', 'PICKUP; QUIT'],
    twice: ['_G_G/___D/____', 0, 'EAST', 'MOVE 1; PICKUP; PICKUP; QUIT'],
    crossing: ['_GD__/_____/_____', 0, 'EAST', 'MOVE 3; QUIT'],
    'stopping-on-one': ['_G__D/_____/_____', 0, 'EAST', 'MOVE 1; MOVE 1; QUIT'],
    'starting-on-one': ['G__/__D/___', 0, 'EAST', 'MOVE 1; QUIT'],
    'coming-back': ['_GD__/_____/____G', 0, 'EAST', 'MOVE 3; MOVE -1; PICKUP; MOVE -1; PICKUP; QUIT'],
    'more-than-nine': [
      `${'G'.repeat(11)}D/${'_'.repeat(12)}`,
      0,
      'EAST',
      `${'PICKUP; MOVE 1; '.repeat(11)}QUIT`,
    ],
    'taking-the-first': ['D_G/__D/___', 0, 'EAST', 'PICKUP; QUIT'],
  },
  ending: {
    'last-item': ['_GD_/____/____', 0, 'EAST', 'MOVE 1; PICKUP; MOVE 1; PICKUP; MOVE -1; MOVE 9; QUIT'],
    'last-item-is-gold': [
      '_DG_/____/____',
      0,
      'EAST',
      'MOVE 1; PICKUP; MOVE 1; PICKUP; MOVE -1; MOVE 9; QUIT',
    ],
    'gold-alone': ['_GG_/____/____', 0, 'EAST', 'MOVE 1; PICKUP; MOVE 1; PICKUP; MOVE -1; MOVE 9; QUIT'],
    'quit-at-once': [HANDOUT, 2, 'EAST', 'QUIT'],
    'nothing-after-quit': [HANDOUT, 2, 'EAST', 'QUIT; MOVE 1; PICKUP; QUIT'],
  },
  commands: {
    handout: [HANDOUT, 2, 'EAST', 'MOVE 1; PICKUP; ROTATE 90; MOVE -1; PICKUP; JUMP 4; QUIT'],
    'small-letters': [HANDOUT, 2, 'EAST', 'move 1; pickup; rotate 90; quit'],
    'mixed-letters': [HANDOUT, 2, 'EAST', 'Move 1; PickUp; rOtAtE 90; QuIt'],
    'unknown-with-argument': [FIELD, 2, 'EAST', 'JUMP 4; MOVE 1; QUIT'],
    'unknown-like-a-command': [HANDOUT, 2, 'EAST', 'MARCH 1; PUSH; RUN 90; QUERY; MOVE 1; QUIT'],
    'unknown-alone': [FIELD, 2, 'EAST', 'DANCE; MOVE 1; QUIT'],
  },
  interactive: {
    quit: [HANDOUT, 2, 'EAST', 'MOVE 1; pickup; ROTATE -90; MOVE 9; JUMP 4; QUIT'],
    'last-item': ['_GD_', 0, 'EAST', 'MOVE 1; PICKUP; MOVE 1; PICKUP; QUIT'],
  },
};

const SETTLING: Record<string, Case['settles']> = {
  'starting/above-the-diagonal': 'robotPosition',
  'moving/southeast': 'diagonals',
  'moving/northeast': 'diagonals',
};

const OPEN_CASES: Record<string, string> = {
  'handout-as-printed': `MAP 5 4; ${HANDOUT.replaceAll('/', ';')}; ROBOT 2 2 EAST; MOVE 1; PICKUP; QUIT`,
  'no-items': 'MAP 2 2; __; __; ROBOT 0 0 EAST; MOVE 1; QUIT',
  'no-quit': 'MAP 2 2; __; _G; ROBOT 0 0 EAST; MOVE 1',
};

export function namedCases(): Case[] {
  const games = Object.entries(GAMES).flatMap(([category, byName]) =>
    Object.entries(byName).map(([name, [map, start, facing, commands]]) => {
      const [row, column] = typeof start === 'number' ? [start, start] : start;
      const script = {
        map: map.split('/'),
        start: { row, column },
        facing: facingNamed(facing) ?? 0,
        commands: commands.split('; '),
      };
      const { input, stdin } = printScript({ ...script, isInteractive: category === 'interactive' });
      return namedCase(category, name, input, {
        stdin,
        isExtraCredit: stdin !== undefined,
        settles: SETTLING[`${category}/${name}`],
      });
    }),
  );
  return [
    ...games,
    namedCase('calling', 'no-argument', games[0].input, { omitsArgument: true }),
    namedCase('calling', 'other-file-name', games[0].input, { fileNames: OTHER_NAMES }),
    ...Object.entries(OPEN_CASES).map(([name, text]) =>
      namedCase(OPEN, name, tidy(text.replaceAll(';', '\n'))),
    ),
  ];
}
