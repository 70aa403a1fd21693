import type { Assignment } from '../../assignment';
import type { Random } from '../../suite/random';
import { BOUNDS_MISTAKES } from './mistakes/bounds';
import { namedCases } from './cases';
import { changesResult, observe } from './compare/observe';
import { CATEGORIES, categoriesOf, tidy, unfairness } from './fairness';
import { LOADING_MISTAKES, OUTPUT_MISTAKES } from './mistakes/loading';
import { MOVING_MISTAKES } from './mistakes/moving';
import { type Placing, printPlan } from './plan';
import { simplify } from './simplify';
import type { Mutation } from './mistakes/mutation';

const WHEN_BLOCKED: Mutation['rules'][] = [
  {},
  { isWorthMoving: (best, current) => best < current },
  { isWorthMoving: (best, current) => best <= current },
];

const BOOKKEEPING: Mutation[] = [
  { bookkeeping: 'symbol' },
  { bookkeeping: 'position' },
  { bookkeeping: 'position', isGoalAlwaysFree: true },
  { bookkeeping: 'redraw' },
];

export const RABBIT_ASSIGNMENT: Assignment<Mutation> = {
  name: 'rabbit',
  kind: 'world',
  knownMistakes: [...MOVING_MISTAKES, ...BOUNDS_MISTAKES, ...LOADING_MISTAKES, ...OUTPUT_MISTAKES],
  harmlessVariants: BOOKKEEPING.flatMap((variant) => WHEN_BLOCKED.map((rules) => ({ ...variant, rules }))),
  categories: CATEGORIES,
  namedCases,
  randomInput,
  tidy,
  unfairness,
  categoriesOf,
  simplify,
  observe,
  changesResult,
};

/** No two entries share a cell, so a mistake of loading does not spoil every random game. */
function randomInput(random: Random): string {
  const most = random.pick([8, 14, 24]);
  const [rows, columns] = [random.between(4, most), random.between(4, most)];
  const cells = Array.from({ length: rows * columns }, (_, index) => index);
  const place = (actor: Placing['actor'], count: number): Placing[] =>
    Array.from({ length: count }, () => {
      const [cell] = cells.splice(random.between(0, cells.length - 1), 1);
      return { actor, row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
    });
  const bushes = Math.floor((rows * columns * random.between(5, 25)) / 100);
  const entries = [
    place('RABBIT', 1),
    place('HOLE', 1),
    place('FOX', random.between(1, 5)),
    place('BUSH', bushes),
  ];
  return printPlan({ rows, columns, entries: entries.flat() });
}
