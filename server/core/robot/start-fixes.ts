import type { Board } from '../board';
import { COMPASS, directionWord, spellingOf } from '../compass';
import { clamp, isMissing, numbersIn } from '../field';
import { change, type Fix, fix } from '../fix';
import { keywordGuesses } from '../keyword-guesses';
import { addLineBelow, remove } from '../lines';
import type { Problem } from '../problem';
import { Scanner } from '../scanner';
import type { Settings } from '../settings';
import { type EditDistance, nearestWord } from '../spelling';
import { insert, replace, textOf } from '../text';
import type { RobotFile } from './parse';
import { coordinatesText, type RobotLine } from './start';

const DIRECTIONS = COMPASS.map((_, facing) => directionWord(facing, 'joined'));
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
    const { end } = new Scanner(text, 'robot', undefined, problem.start).takeLine();
    const line = `ROBOT 0 0 ${ANY_DIRECTION}`;
    return [
      ...keywordGuesses(text, problem, end, ['ROBOT'], distance),
      fix(`Add ${line}`, addLineBelow(text, mapEnd, line)),
    ];
  }
  if (!robot) return [];

  switch (problem.code) {
    case 'robot-off-board':
      return positionFixes(text, robot, map.board, settings, distance);
    case 'robot-direction': {
      const { directionField } = robot;
      if (isMissing(directionField))
        return [fix(`Face ${ANY_DIRECTION}`, insert(directionField.start, ` ${ANY_DIRECTION}`))];
      const words = new Scanner(text, 'robot', undefined, directionField.start).takeLine();
      return [change(text, words, directionMeant(textOf(text, words), distance))];
    }
    default:
      return [];
  }
}

function directionMeant(words: string, distance: EditDistance): string {
  const word = words.replace(/^facing\s+/i, '');
  const key = word.toUpperCase();
  const named = COMPASS.findIndex(({ way }, index) => key === INITIALS[index] || key === way.toUpperCase());
  const facing =
    named >= 0 ? named : DIRECTIONS.indexOf(nearestWord(word, DIRECTIONS, distance) ?? ANY_DIRECTION);
  return directionWord(facing, spellingOf(word));
}

/** What follows the numbers of a ROBOT line, or its keyword. */
function lastWords(line: string): string {
  return (
    line
      .slice('ROBOT'.length)
      .split(/[^\p{L}\s_-]/u)
      .findLast((words) => words.trim())
      ?.trim() ?? ''
  );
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
    const line = new Scanner(text, 'robot', undefined, robot.start).takeLine();
    const numbers = numbersIn(text, line, 2);
    const [row = 0, column = 0] = settings.robotPosition === 'rowColumn' ? numbers : [numbers[1], numbers[0]];
    const direction = directionMeant(lastWords(textOf(text, line)), distance);
    return [change(text, line, `ROBOT ${within(row, column)} ${direction}`)];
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
