import type { Board } from '../board';
import { COMPASS } from '../compass';
import { clamp, isMissing } from '../field';
import { changeTo, type Fix, fix, optional } from '../fix';
import { addLineBelow, remove } from '../lines';
import type { Problem } from '../problem';
import type { Settings } from '../settings';
import { type EditDistance, nearestWord, respell } from '../spelling';
import { replace, textOf } from '../text';
import { excerpt } from '../wording';
import type { RobotFile } from './parse';
import { coordinatesText, type RobotLine } from './start';

const DIRECTIONS = COMPASS.map(({ name }) => name.toUpperCase());
const INITIALS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
const ANY_DIRECTION = 'EAST';

export function startFixes(
  file: RobotFile,
  problem: Problem,
  settings: Settings,
  distance: EditDistance,
): Fix[] {
  const { text, map, robot } = file;
  if (!map.board) return [];

  if (problem.code === 'robot-missing') {
    const mapEnd = map.rows[map.rows.length - 1].end;
    if (robot)
      return [
        fix(
          'Move the ROBOT line up to the map',
          addLineBelow(text, mapEnd, textOf(text, robot)),
          remove(text, robot),
        ),
      ];
    const spelling = respell(textOf(text, problem), ['ROBOT'], distance);
    const line = `ROBOT 0 0 ${ANY_DIRECTION}`;
    return [spelling ? changeTo(problem, spelling) : fix(`Add ${line}`, addLineBelow(text, mapEnd, line))];
  }
  if (!robot) return [];

  switch (problem.code) {
    case 'robot-off-board':
      return positionFixes(text, robot, map.board, settings, distance);
    case 'robot-direction': {
      const { directionField } = robot;
      const direction = directionMeant(textOf(text, directionField), distance);
      if (direction) return [changeTo(directionField, direction)];
      return [
        optional(
          fix(
            `Face ${ANY_DIRECTION}`,
            replace(directionField, (isMissing(directionField) ? ' ' : '') + ANY_DIRECTION),
          ),
        ),
      ];
    }
    case 'trailing-text': {
      // "NORTH EAST" is read as NORTH, and the rest is left over.
      const words = { start: robot.directionField.start, end: problem.end };
      const joined = excerpt(text, words).replace(' ', '').toUpperCase();
      return DIRECTIONS.includes(joined) ? [changeTo(words, joined)] : [];
    }
    default:
      return [];
  }
}

function directionMeant(word: string, distance: EditDistance): string | undefined {
  const key = word.toUpperCase();
  const facing = COMPASS.findIndex(({ way }, index) => key === INITIALS[index] || key === way.toUpperCase());
  return facing >= 0 ? DIRECTIONS[facing] : nearestWord(word, DIRECTIONS, distance);
}

function positionFixes(
  text: string,
  robot: RobotLine,
  board: Board,
  settings: Settings,
  distance: EditDistance,
): Fix[] {
  const { rowField, columnField } = robot;
  const within = (row: number, column: number): string =>
    coordinatesText(clamp(row, 0, board.rows - 1), clamp(column, 0, board.columns - 1), settings);

  if (Number.isNaN(rowField.value + columnField.value)) {
    const typed = textOf(text, robot);
    const numbers = (typed.match(/-?\d+(?:\.\d+)?/g) ?? []).map((digits) => Math.round(Number(digits)));
    const [row = 0, column = 0] = settings.robotPosition === 'rowColumn' ? numbers : [numbers[1], numbers[0]];
    const direction = directionMeant(typed.split(/[\s,]+/).at(-1) ?? '', distance);
    const rewrite = changeTo(robot, `ROBOT ${within(row, column)} ${direction ?? ANY_DIRECTION}`);
    return [numbers.length === 2 && direction ? rewrite : optional(rewrite)];
  }

  const span = {
    start: Math.min(rowField.start, columnField.start),
    end: Math.max(rowField.end, columnField.end),
  };
  const nearest = within(rowField.value, columnField.value);
  const swapped = coordinatesText(columnField.value, rowField.value, settings);
  const move = fix(`Move to the nearest cell, ${nearest}`, replace(span, nearest));
  return swapped === within(columnField.value, rowField.value)
    ? [fix(`Swap the numbers: ${swapped}`, replace(span, swapped)), move]
    : [move];
}
