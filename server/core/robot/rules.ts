import { COMPASS, type Facing } from '../compass';
import { DIAMOND, GOLD } from './items';
import type { RobotRules } from './robot';

export const DEGREES_PER_FACING = 45;

export const ROBOT_RULES: RobotRules = {
  move: (robot, spaces) => {
    const { rowStep, columnStep } = COMPASS[spaces < 0 ? turned(robot.facing, 180) : robot.facing];
    const { rows, columns } = robot.board;
    const moved = Math.min(
      Math.abs(spaces),
      room(robot.row, rowStep, rows),
      room(robot.column, columnStep, columns),
    );
    // A plain product can be -0, which would make the pose floating-point, and every step slower.
    robot.row += Math.imul(rowStep, moved);
    robot.column += Math.imul(columnStep, moved);
    return moved;
  },

  hitEdge: (_robot, spaces, moved) => moved < Math.abs(spaces),

  turn: (facing, degrees) => (degrees % DEGREES_PER_FACING === 0 ? turned(facing, degrees) : undefined),

  pickup: (robot) => {
    const item = robot.itemHere();
    if (item !== GOLD && item !== DIAMOND) return false;
    const { tally } = robot;
    const gold = item === GOLD ? 1 : 0;
    const diamonds = 1 - gold;
    robot.tally = {
      goldLeft: tally.goldLeft - gold,
      goldPickedUp: tally.goldPickedUp + gold,
      diamondsLeft: tally.diamondsLeft - diamonds,
      diamondsPickedUp: tally.diamondsPickedUp + diamonds,
    };
    robot.clearHere();
    return true;
  },

  isCleared: ({ goldLeft, diamondsLeft }) => goldLeft + diamondsLeft === 0,
};

function turned(facing: Facing, degrees: number): Facing {
  return (facing + Math.trunc(((degrees % 360) + 360) / DEGREES_PER_FACING)) % COMPASS.length;
}

/** How many steps fit along one axis before the edge. */
function room(at: number, step: number, length: number): number {
  if (step === 0) return Infinity;
  return step < 0 ? at : length - 1 - at;
}
