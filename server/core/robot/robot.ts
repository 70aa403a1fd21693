import { type Board, cellIndex, copyOf } from '../board';
import type { Facing } from '../compass';
import { BLANK, countItems, type Pose, type Tally } from './items';

/** The game as a few named rules. A student's mistake replaces one of them. */
export interface RobotRules {
  /** Moves the robot, backward for a negative number, and returns how many spaces it went. */
  readonly move: (robot: Robot, spaces: number) => number;
  readonly hitEdge: (robot: Robot, spaces: number, moved: number) => boolean;
  /** The new facing, or undefined for an angle that is refused. */
  readonly turn: (facing: Facing, degrees: number) => Facing | undefined;
  /** Returns whether there was anything to pick up. */
  readonly pickup: (robot: Robot) => boolean;
  /** Whether the game is over, asked after each pickup. */
  readonly isCleared: (tally: Tally) => boolean;
}

/** A game in progress: the one engine behind replays, interactive play and the library's class. */
export class Robot implements Pose {
  readonly board: Board;
  row: number;
  column: number;
  facing: Facing;
  /** Replaced, never changed in place, so that a replay can keep the earlier ones. */
  tally: Tally;
  /** The index of each cell whose item is gone, in order. */
  readonly cleared: number[] = [];

  constructor(
    map: Board,
    pose: Pose,
    readonly rules: RobotRules,
  ) {
    this.board = copyOf(map);
    this.row = pose.row;
    this.column = pose.column;
    this.facing = pose.facing;
    this.tally = countItems(map);
  }

  /** Returns the spaces moved. */
  move(spaces: number): number {
    return this.rules.move(this, spaces);
  }

  /** Returns whether the angle was accepted. */
  rotate(degrees: number): boolean {
    const facing = this.rules.turn(this.facing, degrees);
    this.facing = facing ?? this.facing;
    return facing !== undefined;
  }

  /** Returns whether there was an item. */
  pickup(): boolean {
    return this.rules.pickup(this);
  }

  itemHere(): number {
    return this.board.cells[cellIndex(this.board, this)];
  }

  clearHere(): void {
    const index = cellIndex(this.board, this);
    this.board.cells[index] = BLANK;
    this.cleared.push(index);
  }
}
