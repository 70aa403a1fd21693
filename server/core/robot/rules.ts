import { COMPASS } from '../compass';
import { DIAMOND, GOLD } from './items';
import type { RobotRules } from './robot';

export const DEGREES_PER_FACING = 45;

export const ROBOT_RULES: RobotRules = {
  move: (robot, spaces) => {
    const sign = spaces < 0 ? -1 : 1;
    const rowStep = COMPASS[robot.facing].rowStep * sign;
    const columnStep = COMPASS[robot.facing].columnStep * sign;
    const { rows, columns } = robot.board;
    const moved = Math.min(
      Math.abs(spaces),
      room(robot.row, rowStep, rows),
      room(robot.column, columnStep, columns),
    );
    robot.row += rowStep * moved;
    robot.column += columnStep * moved;
    return moved;
  },

  hitEdge: (_robot, spaces, moved) => moved < Math.abs(spaces),

  turn: (facing, degrees) => {
    if (degrees % DEGREES_PER_FACING !== 0) return undefined;
    return (facing + ((degrees % 360) + 360) / DEGREES_PER_FACING) % COMPASS.length;
  },

  pickup: (robot) => {
    const { tally } = robot;
    const item = robot.itemHere();
    if (item === GOLD) {
      robot.tally = { ...tally, goldLeft: tally.goldLeft - 1, goldPickedUp: tally.goldPickedUp + 1 };
    } else if (item === DIAMOND) {
      robot.tally = {
        ...tally,
        diamondsLeft: tally.diamondsLeft - 1,
        diamondsPickedUp: tally.diamondsPickedUp + 1,
      };
    } else return false;
    robot.clearHere();
    return true;
  },

  isCleared: ({ goldLeft, diamondsLeft }) => goldLeft + diamondsLeft === 0,
};

/** How many steps fit along one axis before the edge. */
function room(at: number, step: number, length: number): number {
  if (step === 0) return Infinity;
  return step < 0 ? at : length - 1 - at;
}
