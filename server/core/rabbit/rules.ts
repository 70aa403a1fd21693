import { COMPASS } from '../compass';
import type { Settings } from '../settings';
import type { RabbitRules } from './chase';
import { BLANK, HOLE, RABBIT } from './world';

export const RABBIT_RULES: RabbitRules = {
  neighbours: COMPASS,
  canEnter: ({ grid }, actor, cell) => grid[cell] === BLANK || grid[cell] === (actor === 0 ? HOLE : RABBIT),
  // Squared: the order is the same as with the root, and ties are exact.
  distance: (rowGap, columnGap) => rowGap * rowGap + columnGap * columnGap,
  beats: (distance, best) => distance < best,
  isWorthMoving: () => true,
  playRound: (chase) => {
    for (let actor = 0; actor < chase.cells.length && !chase.ending; actor++) chase.move(actor);
  },
};

const STAYS_WHEN_BLOCKED: RabbitRules = { ...RABBIT_RULES, isWorthMoving: (best, current) => best < current };

export function rabbitRules({ blockedActor }: Pick<Settings, 'blockedActor'>): RabbitRules {
  return blockedActor === 'stays' ? STAYS_WHEN_BLOCKED : RABBIT_RULES;
}
