import { type Board, cellIndex, copyOf } from '../board';
import type { Command } from './command';
import { CommandList } from './command-list';
import { BLANK, type Pose, ROBOT, type Tally } from './items';
import type { RobotFile } from './parse';
import { Robot } from './robot';
import { ROBOT_RULES } from './rules';

const EVENTS = [
  'placed',
  'moved',
  'hitEdge',
  'rotated',
  'pickedUp',
  'foundNothing',
  'quit',
  'badMove',
  'badRotate',
  'badAngle',
  'unknownCommand',
] as const;

export type RobotEvent = (typeof EVENTS)[number];
export type RobotEnding = 'quit' | 'cleared' | 'inputEnded';

/** The state after a step, and what led to it. */
export interface RobotStep extends Pose {
  /** Undefined at step 0. */
  readonly command: Command | undefined;
  readonly event: RobotEvent;
  readonly moved: number;
  readonly tally: Tally;
  /** How many of {@link RobotReplay.cleared} are gone by now. */
  readonly clearedCount: number;
}

/** The items change seldom, so steps share these. */
interface Stock {
  readonly tally: Tally;
  readonly clearedCount: number;
}

// A step is a row of numbers in one array.
const ROW = 0;
const COLUMN = 1;
const FACING = 2;
const EVENT = 3;
const MOVED = 4;
const STOCK = 5;
const STEP_LENGTH = 6;

/** A game's record, which grows as commands run. Step 0 is the placed robot; step n follows the nth command. */
export class RobotReplay {
  readonly firstStep = 0;
  /** The items at step 0. */
  readonly map: Board;
  lastStep = 0;
  ending: RobotEnding | undefined = undefined;
  private readonly clearedBefore: number;
  private readonly stocks: Stock[] = [];
  private steps = new Int32Array(STEP_LENGTH);

  /** It plays the commands at once. Those past the last step never ran. */
  constructor(
    private readonly robot: Robot,
    readonly commands = new CommandList(),
  ) {
    this.map = copyOf(robot.board);
    this.clearedBefore = robot.cleared.length;
    this.reserve(commands.length);
    this.record('placed', 0);
    while (this.lastStep < commands.length && !this.ending) this.runNext();
  }

  /** The index of the nth cell to lose its item. */
  cleared(nth: number): number {
    return this.robot.cleared[this.clearedBefore + nth];
  }

  /** Runs commands until they or the game end. */
  run(commands: readonly Command[]): void {
    this.reserve(commands.length);
    for (let index = 0; index < commands.length && !this.ending; index++) {
      this.commands.add(commands[index]);
      this.runNext();
    }
  }

  /** There are no more commands. */
  endInput(): void {
    this.ending ??= 'inputEnded';
  }

  eventAt(step: number): RobotEvent {
    return EVENTS[this.steps[step * STEP_LENGTH + EVENT]];
  }

  stepAt(step: number): RobotStep {
    const { steps } = this;
    const at = step * STEP_LENGTH;
    const { tally, clearedCount } = this.stocks[steps[at + STOCK]];
    return {
      row: steps[at + ROW],
      column: steps[at + COLUMN],
      facing: steps[at + FACING],
      command: step > 0 ? this.commands.at(step - 1) : undefined,
      event: this.eventAt(step),
      moved: steps[at + MOVED],
      tally,
      clearedCount,
    };
  }

  /** The items alone, so that the one under the robot shows too. */
  itemsAt(step: number): Board {
    const items = copyOf(this.map);
    for (let nth = this.stepAt(step).clearedCount - 1; nth >= 0; nth--)
      items.cells[this.cleared(nth)] = BLANK;
    return items;
  }

  boardAt(step: number): Board {
    const board = this.itemsAt(step);
    board.cells[cellIndex(board, this.stepAt(step))] = ROBOT;
    return board;
  }

  private runNext(): void {
    const { robot, commands } = this;
    const index = this.lastStep++;
    const amount = commands.amountAt(index);
    switch (commands.kindAt(index)) {
      case 'MOVE': {
        if (Number.isNaN(amount)) return this.record('badMove', 0);
        const moved = robot.move(amount);
        return this.record(robot.rules.hitEdge(robot, amount, moved) ? 'hitEdge' : 'moved', moved);
      }
      case 'ROTATE':
        if (Number.isNaN(amount)) return this.record('badRotate', 0);
        return this.record(robot.rotate(amount) ? 'rotated' : 'badAngle', 0);
      case 'PICKUP':
        if (!robot.pickup()) return this.record('foundNothing', 0);
        if (robot.rules.isCleared(robot.tally)) this.ending = 'cleared';
        return this.record('pickedUp', 0);
      case 'QUIT':
        this.ending = 'quit';
        return this.record('quit', 0);
      case 'unknown':
        return this.record('unknownCommand', 0);
    }
  }

  private record(event: RobotEvent, moved: number): void {
    const { robot, steps, stocks } = this;
    const clearedCount = robot.cleared.length - this.clearedBefore;
    const stock = stocks.at(-1);
    if (stock?.tally !== robot.tally || stock.clearedCount !== clearedCount)
      stocks.push({ tally: robot.tally, clearedCount });

    const at = this.lastStep * STEP_LENGTH;
    steps[at + ROW] = robot.row;
    steps[at + COLUMN] = robot.column;
    steps[at + FACING] = robot.facing;
    steps[at + EVENT] = EVENTS.indexOf(event);
    steps[at + MOVED] = moved;
    steps[at + STOCK] = stocks.length - 1;
  }

  private reserve(moreSteps: number): void {
    const needed = (this.lastStep + 1 + moreSteps) * STEP_LENGTH;
    if (needed <= this.steps.length) return;
    const grown = new Int32Array(Math.max(needed, this.steps.length * 2));
    grown.set(this.steps);
    this.steps = grown;
  }
}

/** A scripted file is played to its end. An interactive one is left waiting for `run`. */
export function replayRobotFile({ setup, header, commands }: RobotFile): RobotReplay | undefined {
  if (!setup) return undefined;
  const robot = new Robot(setup.board, setup.pose, ROBOT_RULES);
  if (header.isInteractive) return new RobotReplay(robot);
  const replay = new RobotReplay(robot, commands);
  replay.endInput();
  return replay;
}
