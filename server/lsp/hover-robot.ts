import { type Board, cellIndex, type Position } from '../core/board';
import { COMPASS } from '../core/compass';
import { clamp } from '../core/field';
import type { RobotFileGame } from '../core/game';
import { indexAt } from '../core/lines';
import { DIAMOND, GOLD, type Pose } from '../core/robot/items';
import { cellOffsets } from '../core/robot/map';
import { describePose, resultsLine, stepMessage, tallyLine } from '../core/robot/messages';
import type { RobotFile } from '../core/robot/parse';
import type { RobotReplay } from '../core/robot/replay';
import type { Settings } from '../core/settings';
import { touches } from '../core/text';
import type { Explanation } from './markup';

const WINDOW_SIZE = 7;

export function hoverRobotFile(
  { file, replay }: RobotFileGame,
  offset: number,
  settings: Settings,
): Explanation | undefined {
  const cell = hoverCell(file, offset, settings);
  if (cell || !replay) return cell;

  if (file.robot && touches(file.robot, offset)) {
    const last = replay.stepAt(replay.lastStep);
    const fate = file.header.isInteractive
      ? ''
      : ` It ends at ${poseText(last, settings)}. ${resultsLine(last.tally)}`;
    const markdown = `**Robot** starts at ${poseText(replay.stepAt(0), settings)}.${fate}\n\n${boards(replay, [0])}`;
    return { start: file.robot.start, end: file.robot.end, markdown };
  }

  const step = indexAt(file.commands, offset) + 1;
  if (step === 0) return undefined;
  const { start, end } = file.commands.at(step - 1);
  return {
    start,
    end,
    markdown:
      step > replay.lastStep ? 'This never runs: the game is already over.' : describeStep(replay, step),
  };
}

function hoverCell({ text, map }: RobotFile, offset: number, settings: Settings): Explanation | undefined {
  const row = indexAt(map.rows, offset);
  const column = row < 0 ? -1 : cellOffsets(text, map.rows[row]).indexOf(offset);
  if (!map.board || column < 0) return undefined;
  const item = text[offset].toUpperCase().charCodeAt(0);
  const name = item === GOLD ? 'Gold' : item === DIAMOND ? 'Diamond' : 'Cell';
  return {
    start: offset,
    end: offset + 1,
    markdown: `**${name}** at ${placeText({ row, column }, settings)}.`,
  };
}

/** In the order that a ROBOT line takes them. */
function placeText({ row, column }: Position, { robotPosition }: Settings): string {
  return robotPosition === 'rowColumn' ? `row ${row}, column ${column}` : `column ${column}, row ${row}`;
}

function poseText(pose: Pose, settings: Settings): string {
  return `${placeText(pose, settings)}, facing ${COMPASS[pose.facing].name}`;
}

function describeStep(replay: RobotReplay, step: number): string {
  const after = replay.stepAt(step);
  // An unknown command's message repeats the file's own text.
  const message =
    after.event === 'unknownCommand' ? 'An unknown command is skipped.' : stepMessage(replay, step);
  return [
    `**Step ${step}.** ${message.replace('\n', '  \n')}`,
    `Before: ${describePose(replay.stepAt(step - 1))}  \nAfter: ${describePose(after)}`,
    boards(replay, [step - 1, step]),
    tallyLine(after.tally),
  ].join('\n\n');
}

/** The cells around the robot at each step, side by side. */
function boards(replay: RobotReplay, steps: readonly number[]): string {
  const pictures = steps.map((step) => around(replay.itemsAt(step), replay.stepAt(step)));
  const lines = pictures[0].map((_, line) => pictures.map((picture) => picture[line]).join('     '));
  return `\`\`\`text\n${lines.join('\n')}\n\`\`\``;
}

function around(items: Board, robot: Pose): string[] {
  const near = (centre: number, length: number): number[] => {
    const size = Math.min(WINDOW_SIZE, length);
    const first = clamp(centre - Math.floor(size / 2), 0, length - size);
    return Array.from({ length: size }, (_, index) => first + index);
  };
  const [rows, columns] = [near(robot.row, items.rows), near(robot.column, items.columns)];
  const width = String(Math.max(...rows, ...columns)).length;
  const line = (cells: readonly (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(width)).join(' ');
  const symbol = (row: number, column: number): string =>
    row === robot.row && column === robot.column
      ? COMPASS[robot.facing].arrow
      : String.fromCharCode(items.cells[cellIndex(items, { row, column })]);
  return [
    line(['', ...columns]),
    ...rows.map((row) => line([row, ...columns.map((column) => symbol(row, column))])),
  ];
}
