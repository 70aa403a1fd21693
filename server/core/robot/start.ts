import type { Size } from '../board';
import { facingNamed } from '../compass';
import { blame, faultIn, isMissing } from '../field';
import type { Problems } from '../problem';
import type { Field, Scanner } from '../scanner';
import type { Settings } from '../settings';
import { type Span, textOf } from '../text';
import { quote } from '../wording';
import { skipTrailingText } from './command';
import { plainDirection, takeDirection } from './direction';
import type { Pose } from './items';

/** The ROBOT line. Which field comes first in the text depends on the `robotPosition` setting. */
export interface RobotLine extends Span {
  readonly rowField: Field;
  readonly columnField: Field;
  readonly directionField: Span;
  /** Undefined if the line has an error. */
  readonly pose: Pose | undefined;
}

export function readRobotLine(
  scanner: Scanner,
  size: Size,
  { robotPosition }: Settings,
  problems: Problems,
): RobotLine {
  const { text, start } = scanner;
  scanner.advance();
  const [first, second] = scanner.takePair(false);
  const directionField = takeDirection(scanner);
  const [rowField, columnField] = robotPosition === 'rowColumn' ? [first, second] : [second, first];
  const span = { start, end: scanner.previousEnd };

  const lastRow = size.rows - 1;
  const lastColumn = size.columns - 1;
  const rowFault = faultIn(text, rowField, 'row', 0, lastRow);
  const fault = rowFault ?? faultIn(text, columnField, 'column', 0, lastColumn);
  const field = rowFault ? rowField : columnField;
  const isMalformed = Number.isNaN(first.value) || Number.isNaN(second.value);

  if (fault && Number.isNaN(field.value)) {
    problems.report(
      'robot-off-board',
      blame(field, span),
      `ROBOT needs a position and a direction: ${fault}.`,
    );
  } else if (fault) {
    const fitsSwapped =
      !faultIn(text, columnField, '', 0, lastRow) && !faultIn(text, rowField, '', 0, lastColumn);
    const other = robotPosition === 'rowColumn' ? 'columnRow' : 'rowColumn';
    const advice = fitsSwapped
      ? ` It would fit with its numbers swapped: if your course reads them so, set robotPosition to "${other}".`
      : '';
    const message = `The robot is off the board: ${rowFault ? 'row' : 'column'} ${fault}, counting from 0.${advice}`;
    problems.report('robot-off-board', field, message);
  }

  const direction = textOf(text, directionField);
  const facing = facingNamed(direction);
  if (facing === undefined && !isMalformed) {
    const found = isMissing(directionField)
      ? 'The direction is missing'
      : `${quote(text, directionField)} is not a direction`;
    const message = `${found}. Use NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST or NORTHWEST.`;
    problems.report('robot-direction', blame(directionField, span), message);
  } else if (facing !== undefined && plainDirection(direction) !== direction.toUpperCase()) {
    const message = `Gridworld reads ${quote(text, directionField)} as ${plainDirection(direction)}, but your program may not.`;
    problems.report('split-direction', directionField, message);
  }
  skipTrailingText(scanner, facing === undefined ? undefined : problems);

  const pose =
    fault || facing === undefined ? undefined : { row: rowField.value, column: columnField.value, facing };
  return { ...span, rowField, columnField, directionField, pose };
}

/** A ROBOT line's two numbers, in the order that the course reads them. */
export function coordinatesText(row: number, column: number, { robotPosition }: Settings): string {
  return robotPosition === 'rowColumn' ? `${row} ${column}` : `${column} ${row}`;
}
