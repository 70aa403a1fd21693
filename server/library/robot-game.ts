import type { Board } from '../core/board';
import { facingNamed } from '../core/compass';
import { MAX_COMMANDS, MAX_MAP_SIZE, TOO_MANY_COMMANDS } from '../core/limits';
import { parseCommands } from '../core/robot/command';
import { blankMap, countItems, isCell } from '../core/robot/items';
import { PrintedBoard, RobotTranscript } from '../core/robot/print';
import { RobotReplay } from '../core/robot/replay';
import { Robot } from '../core/robot/robot';
import { ROBOT_RULES } from '../core/robot/rules';
import { collectText, isLargerThan } from '../core/transcript';
import { chunksOf } from '../files/chunks';

type Diagonal =
  `${'North' | 'South'}${'east' | 'west' | `${'-' | '_' | ' '}${'East' | 'West' | 'east' | 'west'}`}`;
type Direction = 'North' | 'East' | 'South' | 'West' | Diagonal;
export type DirectionName = Direction | Uppercase<Direction> | Lowercase<Direction>;

/** Half of the longest string that Node can hold. */
const MAX_TEXT_LENGTH = 2 ** 28;

/** The robot handout's class. Load the rows, place the robot, then give it commands. Rows and columns count from 0. */
export class RobotGame {
  readonly #map: Board;
  #robot: Robot | undefined;

  /** Starts with a blank board of at most 1,000 × 1,000. */
  constructor(rows: number, columns: number) {
    checkRange('rows', rows, 1, MAX_MAP_SIZE);
    checkRange('columns', columns, 1, MAX_MAP_SIZE);
    this.#map = blankMap(rows, columns);
  }

  /** Fills a row from a string with a `_`, `G` or `D` for each column. */
  loadRow(row: number, rowString: string): void {
    const board = this.#robot?.board ?? this.#map;
    checkRange('row', row, 0, board.rows - 1);
    const cells = Array.from(rowString.replace(/\s/g, '').toUpperCase(), (cell) => cell.charCodeAt(0));
    if (!cells.every(isCell)) throw new RangeError(`Row ${row} may hold only _, G and D.`);
    if (cells.length !== board.columns) {
      throw new RangeError(`Row ${row} has ${cells.length} cells, but the board is ${board.columns} wide.`);
    }
    board.cells.set(cells, row * board.columns);
    if (this.#robot) {
      const { goldLeft, diamondsLeft } = countItems(board);
      this.#robot.tally = { ...this.#robot.tally, goldLeft, diamondsLeft };
    }
  }

  /** Does what a file's ROBOT line does. What has been picked up stays picked up. */
  placeRobot(row: number, column: number, direction: DirectionName): void {
    checkRange('row', row, 0, this.#map.rows - 1);
    checkRange('column', column, 0, this.#map.columns - 1);
    const facing = facingNamed(direction);
    if (facing === undefined) throw new RangeError(`${direction} is not one of the eight directions.`);
    const pose = { row, column, facing };
    this.#robot = Object.assign(this.#robot ?? new Robot(this.#map, pose, ROBOT_RULES), pose);
  }

  /** Moves as far as the board allows, backward for a negative number. Returns the spaces moved, never negative. */
  moveRobot(spaces: number): number {
    if (!Number.isInteger(spaces)) throw new RangeError('A move needs a whole number of spaces.');
    return this.#placed().move(spaces);
  }

  /** Turns clockwise, or counter-clockwise for a negative angle. One that is not a multiple of 45 is skipped. */
  rotateRobot(degrees: number): void {
    this.#placed().rotate(degrees);
  }

  /** Picks up the item under the robot, if there is one. */
  pickup(): void {
    this.#placed().pickup();
  }

  /** The board and the tally, as a transcript prints them. */
  DisplayGameBoard(): string {
    const robot = this.#robot;
    const board = robot?.board ?? this.#map;
    return collectText((sink) =>
      new PrintedBoard(board).print(sink, robot?.tally ?? countItems(board), robot),
    );
  }

  /** Runs commands, one a line, to the end of the game. Returns the transcript from the first command on. */
  play(commands: string | readonly string[]): string {
    const parsed = parseCommands(typeof commands === 'string' ? commands : commands.join('\n'));
    if (parsed.length > MAX_COMMANDS) throw new RangeError(TOO_MANY_COMMANDS);
    const replay = new RobotReplay(this.#placed());
    replay.run(parsed);
    replay.endInput();

    const transcript = new RobotTranscript(replay, '');
    if (isLargerThan(transcript, MAX_TEXT_LENGTH)) {
      throw new RangeError(
        'The transcript is larger than the limit of 256 MB for one string. Use `gridworld run`.',
      );
    }
    if (parsed.length === 0) return collectText((sink) => transcript.printResults(sink));
    return Array.from(chunksOf(transcript, 1), (chunk) => chunk.toString()).join('');
  }

  #placed(): Robot {
    if (!this.#robot) throw new Error('The robot is not on the board yet: call placeRobot first.');
    return this.#robot;
  }
}

function checkRange(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
}
