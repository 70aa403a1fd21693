import { type Board, cellIndex, type Position } from '../../../../core/board';
import type { Facing } from '../../../../core/compass';
import { type Command, parseCommands } from '../../../../core/robot/command';
import { countItems, type Pose, ROBOT, type Tally } from '../../../../core/robot/items';
import { type RobotEvent, RobotReplay } from '../../../../core/robot/replay';
import { Robot, type RobotRules } from '../../../../core/robot/robot';
import { ROBOT_RULES } from '../../../../core/robot/rules';
import { asciiBytes } from '../../../../core/transcript';
import type { Script } from '../script';

/** One change to the game: to one of its rules, or to the commands before they run. */
export interface Mutation {
  readonly rules?: Partial<RobotRules>;
  readonly misread?: (command: string) => string[];
  readonly startsAt?: (start: Position) => Position;
  readonly onPlacing?: (robot: Robot) => void;
  readonly ignoresQuit?: boolean;
  readonly endsAt?: RobotEvent;
  /** The items left are counted on the board each time, and not kept in counters. */
  readonly recounts?: boolean;
  /** When the program asks whether the game is over. By default, after it has picked something up. */
  readonly checksEnd?: 'afterPickup' | 'afterCommand' | 'always';
}

/** The game after one command. */
export interface Snapshot extends Pose {
  /** The map comes first, without the robot. */
  readonly event: RobotEvent | 'map';
  readonly step: number;
  readonly board: Board;
  /** The board without the robot. */
  readonly items: Board;
  readonly tally: Tally;
  readonly command?: Command;
}

export interface Prediction {
  readonly snapshots: readonly Snapshot[];
  readonly ending: 'quit' | 'cleared' | 'inputEnded' | 'lostFacing' | 'leftBoard';
  /** For a facing that is lost, the one that the turn should have given. */
  readonly rightFacing?: Facing;
}

export function rightPrediction(replay: RobotReplay): Prediction {
  const snapshots = Array.from({ length: replay.lastStep + 1 }, (_, step): Snapshot => ({
    ...replay.stepAt(step),
    step,
    board: replay.boardAt(step),
    items: replay.itemsAt(step),
  }));
  const map: Snapshot = { ...snapshots[0], event: 'map', board: replay.map };
  return { snapshots: [map, ...snapshots], ending: replay.ending ?? 'inputEnded' };
}

export function predict(
  { map, start, facing, commands }: Script,
  mutations: readonly Mutation[],
): Prediction {
  const { startsAt, onPlacing, ignoresQuit, endsAt, recounts, checksEnd } = mutations.reduce(
    (sum, mutation) => ({ ...sum, ...mutation }),
    {},
  );
  const rules = mutations.reduce<RobotRules>((sum, mutation) => ({ ...sum, ...mutation.rules }), ROBOT_RULES);
  const lines = mutations.reduce((read, { misread }) => (misread ? read.flatMap(misread) : read), commands);
  const board: Board = {
    rows: map.length,
    columns: map[0].length,
    origin: 0,
    cells: asciiBytes(map.join('')),
  };
  const robot = new Robot(board, { ...(startsAt?.(start) ?? start), facing }, rules);

  const snapshots: Snapshot[] = [
    { ...start, facing, event: 'map', step: 0, board, items: board, tally: robot.tally },
  ];
  const show = (event: RobotEvent, command?: Command): void => {
    const { goldLeft, diamondsLeft } = recounts ? countItems(robot.board) : robot.tally;
    robot.tally = { ...robot.tally, goldLeft, diamondsLeft };
    const { row, column, facing, tally } = robot;
    const items = { ...board, cells: robot.board.cells.slice() };
    const shown = { ...board, cells: items.cells.with(cellIndex(board, robot), ROBOT) };
    snapshots.push({
      row,
      column,
      facing,
      event,
      command,
      step: snapshots.length - 1,
      board: shown,
      items,
      tally,
    });
  };
  if (!isOnBoard(board, robot)) return { snapshots, ending: 'leftBoard' };
  onPlacing?.(robot);
  show('placed');
  if (checksEnd === 'always' && rules.isCleared(robot.tally)) return { snapshots, ending: 'cleared' };

  for (const command of parseCommands(lines.join('\n'))) {
    const before = robot.facing;
    // A replay of its own for each command, so that the ending is ours to decide.
    const replay = new RobotReplay(robot);
    replay.run([command]);
    if (!(robot.facing >= 0 && robot.facing < 8)) {
      return { snapshots, ending: 'lostFacing', rightFacing: ROBOT_RULES.turn(before, command.amount) };
    }
    if (!isOnBoard(board, robot)) return { snapshots, ending: 'leftBoard' };
    const event = replay.eventAt(1);
    show(event, command);
    if ((event === 'quit' && !ignoresQuit) || event === endsAt) return { snapshots, ending: 'quit' };
    const isChecked =
      event === 'pickedUp' ||
      (checksEnd === 'afterPickup' ? event === 'foundNothing' : checksEnd !== undefined);
    if (isChecked && rules.isCleared(robot.tally)) return { snapshots, ending: 'cleared' };
  }
  return { snapshots, ending: 'inputEnded' };
}

export function isOnBoard(
  { rows, columns }: Pick<Board, 'rows' | 'columns'>,
  { row, column }: Omit<Pose, 'facing'>,
): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}
