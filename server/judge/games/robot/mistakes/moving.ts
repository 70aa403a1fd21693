import type { Position, Size } from '../../../../core/board';
import { COMPASS, type Facing } from '../../../../core/compass';
import type { Robot, RobotRules } from '../../../../core/robot/robot';
import { ROBOT_RULES } from '../../../../core/robot/rules';
import type { KnownMistake } from '../../../assignment';
import { mistake } from './of-rules';
import { isOnBoard, type Mutation } from './predict';

const { move, hitEdge } = ROBOT_RULES;
const DIAGONALS = [1, 3, 5, 7];
const clamp = (value: number, length: number): number => Math.min(Math.max(value, 0), length - 1);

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

/** A move of one space at a time, for as long as the program takes the next cell to be on the board. */
function stepping(
  stepOf: (robot: Robot, sign: number) => Position,
  isInside: (board: Size, cell: Position) => boolean,
): Partial<RobotRules> {
  return {
    move: (robot, spaces) => {
      let moved = 0;
      for (; moved < Math.abs(spaces); moved++) {
        const next = stepOf(robot, Math.sign(spaces));
        if (!isInside(robot.board, next)) break;
        Object.assign(robot, next);
      }
      return moved;
    },
  };
}

function within(bounds: (size: Size) => Size, first: Position = { row: 0, column: 0 }): Partial<RobotRules> {
  return stepping(
    ahead,
    (board, cell) => isOnBoard(bounds(board), cell) && cell.row >= first.row && cell.column >= first.column,
  );
}

/** The case after `from` runs too. It sets the parts of the step that it mentions, sets both, or adds to them. */
const FALLING = COMPASS.slice(0, -1).flatMap((own, from) => {
  const next = COMPASS[from + 1];
  const steps = [
    [next.rowStep || own.rowStep, next.columnStep || own.columnStep],
    [next.rowStep, next.columnStep],
    [own.rowStep + next.rowStep, own.columnStep + next.columnStep],
  ];
  return steps
    .filter(([down, across]) => down !== own.rowStep || across !== own.columnStep)
    .map(([down, across]) =>
      stepping(
        (robot, sign) =>
          robot.facing === from
            ? { row: robot.row + sign * down, column: robot.column + sign * across }
            : ahead(robot, sign),
        isOnBoard,
      ),
    );
});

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
        hitEdge(robot, spaces, moved) || (spaces > 0 && !isOnBoard(robot.board, ahead(robot, 1))),
    },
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
    'diagonals-missing',
    'A diagonal move does not change both the row and the column. It goes one of each for every space.',
    ...[
      [0, 0],
      [1, 0],
      [0, 1],
    ].map(([down, across]) =>
      stepping((robot, sign) => {
        const { row, column } = ahead(robot, sign);
        return robot.facing % 2 === 0
          ? { row, column }
          : { row: down ? row : robot.row, column: across ? column : robot.column };
      }, isOnBoard),
    ),
  ),
  mistake(
    'bounds-assume-square',
    'The edge check mixes up the height and the width, which shows on a map that is not square.',
    within(({ rows }) => ({ rows, columns: rows })),
    within(({ columns }) => ({ rows: columns, columns })),
    within(({ rows, columns }) => ({ rows: columns, columns: rows })),
  ),
  mistake(
    'edge-off-by-one',
    'The edge check is off by one. Rows and columns run from 0 to one less than their number.',
    ...[-1, 1].flatMap((shift) => [
      within(({ rows, columns }) => ({ rows: rows + shift, columns: columns + shift })),
      within(({ rows, columns }) => ({ rows: rows + shift, columns })),
      within(({ rows, columns }) => ({ rows, columns: columns + shift })),
    ]),
    ...[
      { row: 1, column: 1 },
      { row: 1, column: 0 },
      { row: 0, column: 1 },
    ].map((first) => within((size) => size, first)),
  ),
  mistake(
    'no-edge-error',
    'A move into the edge reports no error. Print one when moveRobot returns fewer spaces than were asked for.',
    { hitEdge: () => false },
  ),
  mistake(
    'error-on-backward',
    'A backward move reports an error though it fits. Compare the spaces moved and the spaces asked for without their signs.',
    { hitEdge: (robot, spaces, moved) => spaces < 0 || hitEdge(robot, spaces, moved) },
  ),
  mistake(
    'negative-move-ignored',
    'A negative MOVE does nothing. It must go backward.',
    ...[hitEdge, (_robot: Robot, spaces: number, moved: number) => moved < spaces].map((isShort) => ({
      move: (robot: Robot, spaces: number) => move(robot, Math.max(spaces, 0)),
      hitEdge: isShort,
    })),
  ),
  mistake(
    'one-space-at-most',
    'A MOVE goes one space, whatever its number. Repeat the step for each space.',
    ...[hitEdge, (_robot: Robot, spaces: number, moved: number) => spaces !== 0 && moved === 0].map(
      (isShort) => ({
        move: (robot: Robot, spaces: number) => move(robot, Math.sign(spaces)),
        hitEdge: isShort,
      }),
    ),
  ),
  mistake(
    'move-zero-moves',
    'MOVE 0 takes a step, as in a do-while loop. Test the count before the first step.',
    {
      move: (robot, spaces) => move(robot, spaces || 1),
    },
  ),
  {
    id: 'direction-falls-through',
    summary:
      "One direction also takes the next one's step, or takes it instead, as when a case of a switch lacks its break.",
    variants: FALLING.map((rules) => ({ rules })),
  },
];
