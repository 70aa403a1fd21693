import type { Mutation } from './mutation';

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

export const HARMLESS_VARIANTS = BOOKKEEPING.flatMap((variant) =>
  WHEN_BLOCKED.map((rules) => ({ ...variant, rules })),
);
