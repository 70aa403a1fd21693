import type { Position } from '../board';
import type { Direction } from '../compass';
import { MAX_WORLD_SIZE } from '../limits';
import { BLANK, BUSH, CAUGHT, ESCAPED, FOX, HOLE, RABBIT, type World } from './world';

/** A position packed into one number. The grid has a border all round, so no move needs a bounds check. */
export type Cell = number;

const COLUMN_BITS = 6;
const STRIDE = 1 << COLUMN_BITS;
export const OFF_BOARD = 0;

export const cellAt = ({ row, column }: Position): Cell => row * STRIDE + column;
export const rowOf = (cell: Cell): number => cell >> COLUMN_BITS;
export const columnOf = (cell: Cell): number => cell & (STRIDE - 1);
export const positionAt = (cell: Cell): Position => ({ row: rowOf(cell), column: columnOf(cell) });

export type Ending = 'escape' | 'catch';

/** Hears of each neighbour as an actor looks at it. */
export type Witness = (direction: Direction, cell: Cell, isAvailable: boolean) => void;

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

/** A game in progress. Actor 0 is the rabbit; actor n is the nth fox. */
export class Chase {
  readonly grid = new Uint8Array(STRIDE * (MAX_WORLD_SIZE + 2)).fill(OFF_BOARD);
  /** Where each actor stands. This is the whole state of the game. */
  readonly cells: Uint16Array;
  readonly hole: Cell;
  ending: Ending | undefined = undefined;

  constructor(
    world: World,
    readonly rules: RabbitRules,
  ) {
    const { grid } = this;
    const { rows, columns } = world;
    for (let row = 1; row <= rows; row++) grid.fill(BLANK, row * STRIDE + 1, row * STRIDE + columns + 1);
    for (const bush of world.bushes) grid[cellAt(bush)] = BUSH;
    this.hole = cellAt(world.hole);
    grid[this.hole] = HOLE;
    this.cells = new Uint16Array([world.rabbit, ...world.foxes].map(cellAt));
    this.cells.forEach((cell, actor) => (grid[cell] = actor === 0 ? RABBIT : FOX));
  }

  goalOf(actor: number): Cell {
    return actor === 0 ? this.hole : this.cells[0];
  }

  distance(from: Cell, to: Cell): number {
    return this.rules.distance(rowOf(from) - rowOf(to), columnOf(from) - columnOf(to));
  }

  /** The cell that an actor goes to next: its own, if it stays. */
  choose(actor: number, goal: Cell, witness?: Witness): Cell {
    const { rules } = this;
    const from = this.cells[actor];
    let best = from;
    let bestDistance = Number.MAX_SAFE_INTEGER;
    for (const direction of rules.neighbours) {
      const cell = from + direction.rowStep * STRIDE + direction.columnStep;
      const isAvailable = rules.canEnter(this, actor, cell);
      witness?.(direction, cell, isAvailable);
      if (!isAvailable) continue;
      const distance = this.distance(cell, goal);
      if (rules.beats(distance, bestDistance)) {
        best = cell;
        bestDistance = distance;
      }
    }
    return rules.isWorthMoving(bestDistance, this.distance(from, goal)) ? best : from;
  }

  move(actor: number, goal = this.goalOf(actor)): void {
    const { grid, cells } = this;
    const to = this.choose(actor, goal);
    if (to === cells[actor]) return;

    const target = grid[to];
    grid[cells[actor]] = BLANK;
    cells[actor] = to;
    if (actor === 0 && target === HOLE) this.end('escape', to, ESCAPED);
    else if (actor !== 0 && target === RABBIT) this.end('catch', to, CAUGHT);
    else grid[to] = actor === 0 ? RABBIT : FOX;
  }

  private end(ending: Ending, cell: Cell, symbol: number): void {
    this.ending = ending;
    this.grid[cell] = symbol;
  }
}
