import type { Facing } from '../../../../core/compass';
import type { RobotRules } from '../../../../core/robot/robot';
import { DEGREES_PER_FACING, ROBOT_RULES } from '../../../../core/robot/rules';
import type { KnownMistake } from '../../../assignment';
import { mistake } from './of-rules';
import type { Mutation } from './predict';

const { turn } = ROBOT_RULES;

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

export const ROTATING_MISTAKES: KnownMistake<Mutation>[] = [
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
  mistake(
    'turns-reversed',
    'Every turn goes the wrong way. A positive angle is clockwise: 90 from North is East.',
    reading((degrees) => -degrees),
  ),
  mistake('turn-from-north', 'The angle becomes the facing. Add it to the facing that the robot has.', {
    turn: (_facing, degrees) => turn(0, degrees),
  }),
  mistake(
    'negative-angle-ignored',
    'A negative angle does nothing. It must turn counter-clockwise.',
    reading((degrees) => Math.max(degrees, 0)),
  ),
];
