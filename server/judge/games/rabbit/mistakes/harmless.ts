import { rabbitRules } from '../../../../core/rabbit/rules';
import type { Mutation } from './mutation';

const whenBlocked = (blockedActor: 'moves' | 'stays'): Mutation => ({
  rules: { isWorthMoving: rabbitRules({ blockedActor }).isWorthMoving },
});

export const [MOVES_ON, WAITS] = [whenBlocked('moves'), whenBlocked('stays')];

const BOOKKEEPING: Mutation[] = [
  { bookkeeping: 'symbol' },
  { bookkeeping: 'position' },
  { bookkeeping: 'position', isGoalAlwaysFree: true },
  { bookkeeping: 'distance' },
  { bookkeeping: 'redraw' },
];

/** Both readings are tried, since a mistake can make a program seem to take the other. */
export const HARMLESS_VARIANTS = BOOKKEEPING.flatMap((variant) =>
  [MOVES_ON, WAITS, { startsFromOwnCell: true }].map((reading) => ({ ...variant, ...reading })),
);
