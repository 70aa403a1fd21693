import { COMPASS, type Direction } from '../compass';
import type { Settings } from '../settings';
import type { Cell, Chase } from './chase';
import { BLANK, HOLE, RABBIT } from './world';

/** The game as a few named rules. A course setting or a student's mistake replaces one of them. */
export interface RabbitRules {
  /** The neighbours that an actor looks at, in order. */
  readonly neighbours: readonly Direction[];
  readonly canEnter: (chase: Chase, actor: number, cell: Cell) => boolean;
  readonly distance: (rowGap: number, columnGap: number) => number;
  /** Whether a neighbour at this distance replaces the best one so far. */
  readonly beats: (distance: number, best: number) => boolean;
  /** Whether the actor takes its best neighbour, given how far that is and how far it is now. */
  readonly isWorthMoving: (best: number, current: number) => boolean;
  readonly playRound: (chase: Chase) => void;
}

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
