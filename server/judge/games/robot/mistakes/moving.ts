import type { Size } from '../../../../core/board';
import { COMPASS, type Facing } from '../../../../core/compass';
import type { Robot, RobotRules } from '../../../../core/robot/robot';
import { DEGREES_PER_FACING, ROBOT_RULES } from '../../../../core/robot/rules';
import type { KnownMistake } from '../../../assignment';
import { isOnBoard, type Mutation } from './predict';

const { move, hitEdge, turn } = ROBOT_RULES;
const DIAGONALS = [1, 3, 5, 7];
const clamp = (value: number, length: number): number => Math.min(Math.max(value, 0), length - 1);

export function mistake(
  id: string,
  summary: string,
  ...variants: Partial<RobotRules>[]
): KnownMistake<Mutation> {
  return { id, summary, variants: variants.map((rules) => ({ rules })) };
}

function ahead({ row, column, facing }: Robot, spaces: number): { row: number; column: number } {
  return {
    row: row + COMPASS[facing].rowStep * spaces,
    column: column + COMPASS[facing].columnStep * spaces,
  };
}

/** A program may count the spaces that it slid as spaces moved, or not. */
function slides(countsSliding: boolean): Partial<RobotRules> {
  return {
    move: (robot, spaces) => {
      const [from, to] = [ahead(robot, 0), ahead(robot, spaces)];
      const moved = move(robot, spaces);
      robot.row = clamp(to.row, robot.board.rows);
      robot.column = clamp(to.column, robot.board.columns);
      return countsSliding
        ? Math.max(Math.abs(robot.row - from.row), Math.abs(robot.column - from.column))
        : moved;
    },
  };
}

function within(bounds: (size: Size) => Size): Partial<RobotRules> {
  return {
    move: (robot, spaces) => {
      let moved = 0;
      for (
        ;
        moved < Math.abs(spaces) && isOnBoard(bounds(robot.board), ahead(robot, Math.sign(spaces)));
        moved++
      ) {
        Object.assign(robot, ahead(robot, Math.sign(spaces)));
      }
      return moved;
    },
  };
}

/** What a diagonal becomes with the wrong sign on its column step, on its row step, or on both. */
const MIRRORS = [
  (facing: Facing) => 8 - facing,
  (facing: Facing) => 12 - facing,
  (facing: Facing) => facing + 4,
];

/** A program backs up either by negating the steps, or by looking up the opposite facing. */
function flipping(
  flipped: Facing[],
  mirror: (facing: Facing) => Facing,
  looksUpOpposite: boolean,
): Partial<RobotRules> {
  return {
    move: (robot, spaces) => {
      const { facing } = robot;
      const isOpposite = looksUpOpposite && spaces < 0;
      const way = isOpposite ? (facing + 4) % 8 : facing;
      robot.facing = flipped.includes(way) ? mirror(way) % 8 : way;
      const moved = move(robot, isOpposite ? -spaces : spaces);
      robot.facing = facing;
      return moved;
    },
  };
}

const FLIPPED = Array.from({ length: 15 }, (_, subset) =>
  DIAGONALS.filter((_, bit) => (subset + 1) & (1 << bit)),
).flatMap((flipped) =>
  MIRRORS.flatMap((mirror) => [flipping(flipped, mirror, false), flipping(flipped, mirror, true)]),
);

/** `wrap` gets the facing plus the turn, in eighths. A result outside 0 to 7 is a facing that is lost. */
function wrapping(wrap: (eighths: number, turned: number) => Facing): Partial<RobotRules> {
  return {
    turn: (facing, degrees) => {
      const turned = degrees / DEGREES_PER_FACING;
      return Number.isInteger(turned) ? wrap(facing + turned, turned) : undefined;
    },
  };
}

const roundsAway = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));
const reading = (change: (degrees: number) => number): Partial<RobotRules> => ({
  turn: (facing, degrees) => turn(facing, change(degrees)),
});

export const MOVING_MISTAKES: KnownMistake<Mutation>[] = [
  mistake(
    'slides-along-wall',
    'A diagonal move slides along the edge. The robot stops where it first meets it.',
    slides(false),
    slides(true),
  ),
  mistake(
    'overshoot-cancels',
    'A move that is too long is dropped. The robot goes as far as it can, and then reports the error.',
    {
      move: (robot, spaces) => (isOnBoard(robot.board, ahead(robot, spaces)) ? move(robot, spaces) : 0),
    },
  ),
  mistake(
    'no-error-backward',
    'Backing into the edge reports no error. Compare the spaces moved with the size of the number, without its sign.',
    {
      hitEdge: (_robot, spaces, moved) => moved < spaces,
    },
  ),
  mistake(
    'error-on-landing',
    'A move that ends exactly at the edge reports an error. Only a move that is cut short is one.',
    { hitEdge: (robot, spaces) => !isOnBoard(robot.board, ahead(robot, Math.sign(spaces))) },
    {
      hitEdge: (robot, spaces, moved) =>
        hitEdge(robot, spaces, moved) ||
        [0, robot.board.rows - 1].includes(robot.row) ||
        [0, robot.board.columns - 1].includes(robot.column),
    },
  ),
  mistake('negative-move-forward', 'A negative MOVE goes forward. It must go backward.', {
    move: (robot, spaces) => move(robot, Math.abs(spaces)),
  }),
  mistake('negative-move-turns', 'A negative MOVE turns the robot round. It backs up and keeps its facing.', {
    move: (robot, spaces) => {
      if (spaces < 0) robot.rotate(180);
      return move(robot, Math.abs(spaces));
    },
  }),
  mistake(
    'diagonals-flipped',
    'A diagonal leads the wrong way. North is a smaller row, and east a larger column.',
    ...FLIPPED,
  ),
  mistake(
    'bounds-assume-square',
    'The edge check mixes up the height and the width, which shows on a map that is not square.',
    within(({ rows }) => ({ rows, columns: rows })),
    within(({ columns }) => ({ rows: columns, columns })),
    within(({ rows, columns }) => ({ rows: columns, columns: rows })),
  ),
  mistake(
    'negative-remainder',
    'Turning counter-clockwise past North goes wrong, because % keeps a minus sign. Add a full turn to the remainder, and take it again.',
    wrapping((eighths) => eighths % 8),
    wrapping((eighths) => Math.abs(eighths) % 8),
  ),
  mistake(
    'wraps-only-once',
    'The facing is brought back into range only once, so an angle beyond 360 degrees goes wrong.',
    wrapping((eighths) => (eighths < 0 ? eighths + 8 : eighths >= 8 ? eighths - 8 : eighths)),
    wrapping((eighths) => (eighths + 8) % 8),
    wrapping((eighths) => (eighths >= 8 ? eighths - 8 : ((eighths % 8) + 8) % 8)),
  ),
  mistake(
    'negative-angle-clockwise',
    'A negative angle turns clockwise. It must turn counter-clockwise.',
    reading(Math.abs),
  ),
  {
    id: 'angle-truncated',
    summary:
      'The angle is cut down to a whole number or to a multiple of 45. Read it as a float, and skip it unless it is an exact multiple.',
    variants: [
      { rules: reading(Math.trunc) },
      { rules: reading((degrees) => Math.trunc(degrees / DEGREES_PER_FACING) * DEGREES_PER_FACING) },
      // `>>` into an int leaves the fraction behind, to be read as the next command.
      { misread: (line) => (/^rotate .*\./i.test(line) ? [line.split('.')[0], 'FRACTION'] : [line]) },
    ],
  },
  mistake(
    'angle-rounded',
    'The angle is rounded before it is checked. Skip it unless it is an exact multiple of 45.',
    reading(roundsAway),
    reading((degrees) => roundsAway(degrees / DEGREES_PER_FACING) * DEGREES_PER_FACING),
  ),
];
