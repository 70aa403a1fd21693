import type { Board, Position, Size } from '../../../../core/board';
import { MAX_WORLD_SIZE } from '../../../../core/limits';
import {
  type Cell,
  cellAt,
  Chase,
  columnOf,
  positionAt,
  type RabbitRules,
  rowOf,
} from '../../../../core/rabbit/chase';
import type { Actor } from '../../../../core/rabbit/placement';
import { RABBIT_RULES } from '../../../../core/rabbit/rules';
import { BLANK, BUSH, CAUGHT, ESCAPED, FOX, HOLE, RABBIT, type World } from '../../../../core/rabbit/world';
import type { Placing } from '../plan';
import { type Area, areaOf, isInside, type Mutation, mutationsFor } from './mutation';

const SYMBOLS: Record<Actor, number> = { RABBIT, HOLE, FOX, BUSH };

/** The engine as a student's program has it: an array that is blank beyond the board, and rules for each actor. */
export class MutatedChase extends Chase {
  declare rules: RabbitRules;
  /** Where an actor stood when it first had nowhere to go, for a program that moves it anyway. */
  boxedIn: Cell | undefined = undefined;
  /** An actor has looked at a cell outside the program's array. */
  hasLeftArray = false;
  private readonly rulesByActor: readonly [rabbit: RabbitRules, foxes: RabbitRules];
  private readonly bookkeeping: Mutation['bookkeeping'];
  private readonly movesWhenBoxedIn: boolean;

  constructor(
    world: World,
    private readonly placed: readonly Placing[],
    private readonly size: Size,
    private readonly mutations: readonly Mutation[],
  ) {
    super(world, RABBIT_RULES);
    this.rulesByActor = [rulesFor('RABBIT', size, mutations), rulesFor('FOX', size, mutations)];
    this.rules = this.rulesByActor[0];
    this.bookkeeping = mutations.find((mutation) => mutation.bookkeeping)?.bookkeeping ?? 'symbol';
    this.movesWhenBoxedIn = mutations.some((mutation) => mutation.movesWhenBoxedIn);
    this.grid.fill(BLANK);
    for (const entry of placed) this.grid[cellAt(entry)] = SYMBOLS[entry.actor];
  }

  override move(actor: number, goal = this.goalOf(actor)): void {
    this.rules = this.rulesByActor[Math.min(actor, 1)];
    const { grid, cells } = this;
    if (this.movesWhenBoxedIn) {
      let isFree = false;
      this.choose(actor, goal, (_direction, _cell, isAvailable) => (isFree ||= isAvailable));
      if (!isFree) this.boxedIn ??= cells[actor];
    }
    const from = cells[actor];
    this.hasLeftArray ||= looksOutsideArray(
      positionAt(from),
      walkableFor(actor === 0 ? 'RABBIT' : 'FOX', this.size, this.mutations),
    );
    if (this.bookkeeping === 'symbol') super.move(actor, goal);
    else this.moveByPosition(actor, goal);

    const own = mutationsFor(actor === 0 ? 'RABBIT' : 'FOX', this.mutations);
    if (cells[actor] !== from && own.some(({ leavesTrail }) => leavesTrail))
      grid[from] = actor === 0 ? RABBIT : FOX;
    if (own.some(({ forgetsPosition }) => forgetsPosition)) cells[actor] = from;
  }

  private moveByPosition(actor: number, goal: Cell): void {
    const { grid, cells } = this;
    const to = this.choose(actor, goal);
    grid[cells[actor]] = BLANK;
    cells[actor] = to;
    grid[to] = actor === 0 ? RABBIT : FOX;
    if (this.bookkeeping === 'distance' ? this.distance(to, goal) === 0 : to === this.goalOf(actor)) {
      this.ending ??= actor === 0 ? 'escape' : 'catch';
      grid[to] = actor === 0 ? ESCAPED : CAUGHT;
    }
    if (this.bookkeeping === 'redraw') this.redraw();
  }

  isSound(): boolean {
    const isShown = (cell: Cell): boolean => isInside(areaOf(this.size), rowOf(cell), columnOf(cell));
    return (
      [this.hole, ...this.cells].every(isShown) && this.grid[this.hole] === HOLE && this.grid.includes(RABBIT)
    );
  }

  picture(): Board {
    const { rows, columns } = this.size;
    // A diagnosis draws thousands of boards, and Node's pool is the cheapest place to put them.
    const cells = Buffer.allocUnsafe(rows * columns);
    for (let row = 1, at = 0; row <= rows; row++)
      for (let column = 1; column <= columns; column++) cells[at++] = this.grid[cellAt({ row, column })];
    return { rows, columns, origin: 1, cells };
  }

  private redraw(): void {
    const { grid, cells, ending } = this;
    for (const entry of this.placed) {
      if (entry.actor === 'BUSH' || entry.actor === 'HOLE') grid[cellAt(entry)] = SYMBOLS[entry.actor];
    }
    for (const cell of cells) grid[cell] = FOX;
    grid[cells[0]] = ending ? (ending === 'escape' ? ESCAPED : CAUGHT) : RABBIT;
  }
}

function walkableFor(actor: Actor, size: Size, mutations: readonly Mutation[]): Area {
  return (mutationsFor(actor, mutations).find((mutation) => mutation.walkable)?.walkable ?? areaOf)(size);
}

function looksOutsideArray({ row, column }: Position, { top, left, bottom, right }: Area): boolean {
  return (
    (row >= MAX_WORLD_SIZE && bottom > MAX_WORLD_SIZE) ||
    (column >= MAX_WORLD_SIZE && right > MAX_WORLD_SIZE) ||
    (row <= 1 && top < 1) ||
    (column <= 1 && left < 1)
  );
}

function rulesFor(actor: Actor, size: Size, mutations: readonly Mutation[]): RabbitRules {
  const own = mutationsFor(actor, mutations);
  const rules = own.reduce<RabbitRules>((sum, mutation) => ({ ...sum, ...mutation.rules }), RABBIT_RULES);
  const startsFromOwnCell = own.findLast(
    (each) => each.startsFromOwnCell ?? each.rules?.isWorthMoving,
  )?.startsFromOwnCell;
  const area = walkableFor(actor, size, mutations);
  const isGoalAlwaysFree = mutations.some((mutation) => mutation.isGoalAlwaysFree);
  return {
    ...rules,
    isWorthMoving: startsFromOwnCell ? rules.beats : rules.isWorthMoving,
    canEnter: (chase, mover, cell) =>
      isInside(area, rowOf(cell), columnOf(cell)) &&
      (rules.canEnter(chase, mover, cell) ||
        (isGoalAlwaysFree && cell === chase.goalOf(mover) && chase.ending !== 'escape')),
  };
}
