import type { Board, Position } from '../board';
import type { Direction } from '../compass';
import { listOf } from '../wording';
import { Chase, OFF_BOARD, positionAt } from './chase';
import type { RabbitReplay } from './replay';
import { BUSH, FOX, HOLE, pictureOf } from './world';

export type Obstacle = 'edge' | 'bush' | 'fox' | 'hole';

export interface Neighbour extends Position {
  readonly direction: Direction;
  /** The Euclidean distance to the goal. */
  readonly distance: number;
  readonly blockedBy: Obstacle | undefined;
}

export interface Decision {
  /** The board as the actor saw it, after the moves before its own. */
  readonly board: Board;
  /** Where every actor stood on that board. */
  readonly actors: readonly Position[];
  readonly from: Position;
  readonly goal: Position;
  /** Clockwise from up. Empty if the game ended before the actor's turn. */
  readonly neighbours: readonly Neighbour[];
  /** Undefined if the actor stays. */
  readonly chosen: Neighbour | undefined;
  readonly sentence: string;
}

const OBSTACLES = new Map<number, Obstacle>([
  [OFF_BOARD, 'edge'],
  [BUSH, 'bush'],
  [FOX, 'fox'],
  [HOLE, 'hole'],
]);

/** Why an actor made the move that led to a step, from step 2 on. The engine plays that round again. */
export function explainMove(replay: RabbitReplay, step: number, actor: number): Decision {
  const chase = new Chase(replay.worldAt(step - 1), replay.rules);
  for (let earlier = 0; earlier < actor && !chase.ending; earlier++) chase.move(earlier);

  const actors = Array.from(chase.cells, positionAt);
  const goal = chase.goalOf(actor);
  const scene = { actors, from: actors[actor], goal: positionAt(goal) };
  if (chase.ending) {
    const reason =
      chase.ending === 'escape' ? 'the rabbit is already home' : `fox ${replay.catcher()} got there first`;
    return {
      ...scene,
      board: replay.boardAt(step),
      neighbours: [],
      chosen: undefined,
      sentence: `It does not move: ${reason}.`,
    };
  }

  const neighbours = new Map<number, Neighbour>();
  const choice = chase.choose(actor, goal, (direction, cell, isAvailable) => {
    const distance = Math.sqrt(chase.distance(cell, goal));
    const blockedBy = isAvailable ? undefined : OBSTACLES.get(chase.grid[cell]);
    neighbours.set(cell, { ...positionAt(cell), direction, distance, blockedBy });
  });
  const seen = [...neighbours.values()];
  const chosen = neighbours.get(choice);
  const current = Math.sqrt(chase.distance(chase.cells[actor], goal));
  return {
    ...scene,
    board: pictureOf({ ...replay.world, rabbit: actors[0], foxes: actors.slice(1) }),
    neighbours: seen,
    chosen,
    sentence: capitalise(describe(seen, chosen, current, actor === 0 ? 'hole' : 'rabbit')),
  };
}

function describe(
  neighbours: Neighbour[],
  chosen: Neighbour | undefined,
  current: number,
  goal: string,
): string {
  const available = neighbours.filter(({ blockedBy }) => !blockedBy);
  if (available.length === 0) return 'all eight neighbours are blocked, so it stays.';
  if (!chosen) return `no free neighbour is closer to the ${goal} than ${current.toFixed(2)}, so it stays.`;

  const { way } = chosen.direction;
  if (chosen.distance === 0) return `the ${goal} is one step ${way}.`;

  const distance = chosen.distance.toFixed(2);
  const tied = available
    .filter((other) => other.distance === chosen.distance)
    .map(({ direction }) => direction.way);
  if (tied.length > 1) {
    return `${listOf(tied)} tie at ${distance}; ${way} comes first clockwise.`;
  }
  if (chosen.distance >= current) {
    return `no free neighbour is closer to the ${goal}; ${way} is the best there is, at ${distance}.`;
  }
  return `${way} is the closest free cell to the ${goal}, at ${distance}.`;
}

function capitalise(sentence: string): string {
  return sentence[0].toUpperCase() + sentence.slice(1);
}
