import { type Board, cellIndex, type Position } from '../board';
import { Chase, type Ending, positionAt, type RabbitRules } from './chase';
import { History } from './history';
import { CAUGHT, ESCAPED, pictureOf, RABBIT, type World } from './world';

export type Outcome =
  | { readonly kind: Ending | 'undecided' }
  /** The last step has the same state as the step `repeats`. */
  | { readonly kind: 'endless'; readonly repeats: number };

/** A whole game, played once. Step 1 is the loaded board; actor 0 is the rabbit, and actor n the nth fox. */
export class RabbitReplay {
  readonly firstStep = 1;
  readonly lastStep: number;
  readonly actorCount: number;
  readonly outcome: Outcome;
  readonly history: History;

  constructor(
    readonly world: World,
    readonly rules: RabbitRules,
    stepLimit: number,
  ) {
    const chase = new Chase(world, rules);
    this.actorCount = chase.cells.length;
    this.history = new History(this.actorCount);
    this.outcome = play(chase, this.history, stepLimit);
    this.lastStep = this.history.steps;
  }

  positionAt(step: number, actor: number): Position {
    return positionAt(this.history.cellOf(step, actor));
  }

  /** The world with its actors where a step left them. */
  worldAt(step: number): World {
    const foxes = this.world.foxes.map((_, index) => this.positionAt(step, index + 1));
    return { ...this.world, rabbit: this.positionAt(step, 0), foxes };
  }

  boardAt(step: number): Board {
    const world = this.worldAt(step);
    const board = pictureOf(world);
    board.cells[cellIndex(board, world.rabbit)] = this.rabbitSymbolAt(step);
    return board;
  }

  rabbitSymbolAt(step: number): number {
    if (step < this.lastStep) return RABBIT;
    return this.outcome.kind === 'escape' ? ESCAPED : this.outcome.kind === 'catch' ? CAUGHT : RABBIT;
  }

  /** The fox that caught the rabbit, if one did. */
  catcher(): number | undefined {
    const { history, lastStep } = this;
    for (let fox = 1; fox < this.actorCount; fox++) {
      if (history.cellOf(lastStep, fox) === history.cellOf(lastStep, 0)) return fox;
    }
    return undefined;
  }
}

function play(chase: Chase, history: History, stepLimit: number): Outcome {
  for (;;) {
    const repeats = history.add(chase.cells);
    if (chase.ending) return { kind: chase.ending };
    if (repeats !== undefined) return { kind: 'endless', repeats };
    if (history.steps >= stepLimit) return { kind: 'undecided' };
    chase.rules.playRound(chase);
  }
}
