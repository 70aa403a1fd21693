import { type Board, cellIndex } from '../../../../core/board';
import { type Facing, facingNamed } from '../../../../core/compass';
import { type Command, parseCommands } from '../../../../core/robot/command';
import { countItems, type Pose, ROBOT, type Tally } from '../../../../core/robot/items';
import { resultsLine, stepMessage } from '../../../../core/robot/messages';
import { type RobotEvent, RobotReplay } from '../../../../core/robot/replay';
import { Robot, type RobotRules } from '../../../../core/robot/robot';
import { ROBOT_RULES } from '../../../../core/robot/rules';
import { asciiBytes } from '../../../../core/transcript';
import type { Script } from '../script';

/** One change to the game: to one of its rules, or to the commands before they run. */
export interface Mutation {
  readonly rules?: Partial<RobotRules>;
  readonly misread?: (command: string) => string[];
  readonly onPlacing?: (robot: Robot) => void;
  readonly ignoresQuit?: boolean;
  /** The items left are counted on the board each time, and not kept in counters. */
  readonly recounts?: boolean;
  /** When the program asks whether the game is over. By default, after it has picked something up. */
  readonly checksEnd?: 'afterPickup' | 'afterCommand' | 'always';
}

/** One board of the output, and what leads to it. */
export interface Snapshot {
  /** The map comes first, without the robot. */
  readonly event: RobotEvent | 'map';
  readonly step: number;
  readonly board: Board;
  readonly tally: Tally;
  readonly facing: Facing;
  readonly command?: Command;
  /** The right words for it. A mistaken game has none. */
  readonly lines: readonly string[];
}

export interface Prediction {
  readonly snapshots: readonly Snapshot[];
  readonly ending: 'quit' | 'cleared' | 'inputEnded' | 'lostFacing' | 'leftBoard';
  /** For a facing that is lost, the one that the turn should have given. */
  readonly rightFacing?: Facing;
}

export function rightPrediction(replay: RobotReplay, fileName: string): Prediction {
  const snapshots = Array.from({ length: replay.lastStep + 1 }, (_, step): Snapshot => {
    const state = replay.stepAt(step);
    const results = step === replay.lastStep ? [resultsLine(state.tally), 'Thanks for playing'] : [];
    return {
      ...state,
      step,
      board: replay.boardAt(step),
      lines: [...stepMessage(replay, step).split('\n'), ...results],
    };
  });
  const map: Snapshot = {
    ...snapshots[0],
    event: 'map',
    board: replay.map,
    lines: [`Loading file ${fileName}`, 'Loading board…'],
  };
  return { snapshots: [map, ...snapshots], ending: replay.ending ?? 'inputEnded' };
}

export function predict(
  { map, start, facing, commands }: Script,
  mutations: readonly Mutation[],
): Prediction {
  const { onPlacing, ignoresQuit, recounts, checksEnd } = mutations.reduce(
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
  const robot = new Robot(board, { row: start, column: start, facing: facingNamed(facing) ?? 0 }, rules);

  const snapshots: Snapshot[] = [
    { event: 'map', step: 0, board, tally: robot.tally, facing: robot.facing, lines: [] },
  ];
  const show = (event: RobotEvent, command?: Command): void => {
    const { goldLeft, diamondsLeft } = recounts ? countItems(robot.board) : robot.tally;
    robot.tally = { ...robot.tally, goldLeft, diamondsLeft };
    const cells = robot.board.cells.with(cellIndex(board, robot), ROBOT);
    const { tally, facing } = robot;
    snapshots.push({
      event,
      command,
      step: snapshots.length - 1,
      board: { ...board, cells },
      tally,
      facing,
      lines: [],
    });
  };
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
    if (event === 'quit' && !ignoresQuit) return { snapshots, ending: 'quit' };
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
