import { COMPASS } from '../../../core/compass';
import type { RobotFileGame } from '../../../core/game';
import type { RobotReplay, RobotStep } from '../../../core/robot/replay';
import type { Case } from '../../assignment';
import { gameOf } from './game';

type Check = (now: RobotStep, before: RobotStep, replay: RobotReplay) => boolean;

const amountOf = ({ command }: RobotStep): number => command?.amount ?? 0;
const isDiagonal = ({ facing }: RobotStep): boolean => facing % 2 === 1;

function isFacingEdge(now: RobotStep, { map }: RobotReplay): boolean {
  const { rowStep, columnStep } = COMPASS[now.facing];
  const [row, column] = [
    now.row + rowStep * Math.sign(amountOf(now)),
    now.column + columnStep * Math.sign(amountOf(now)),
  ];
  return row < 0 || row >= map.rows || column < 0 || column >= map.columns;
}

const CHECKS: Record<string, Check> = {
  'a move forward': (now) => now.moved > 0 && amountOf(now) > 0,
  'a move backward': (now) => now.moved > 0 && amountOf(now) < 0,
  'a diagonal move': (now) => now.moved > 0 && isDiagonal(now),
  'a move that lands on the edge': (now, _, replay) => now.event === 'moved' && isFacingEdge(now, replay),
  'a move that hits the edge': (now) => now.event === 'hitEdge',
  'a backward move that hits the edge': (now) => now.event === 'hitEdge' && amountOf(now) < 0,
  'a diagonal move that hits the edge': (now) => now.event === 'hitEdge' && isDiagonal(now),
  'a map that is not square': (_now, _before, { map }) => map.rows !== map.columns,
  'a clockwise turn': (now) => now.event === 'rotated' && amountOf(now) > 0,
  'a counter-clockwise turn': (now) => now.event === 'rotated' && amountOf(now) < 0,
  'a turn of more than 360 degrees': (now) => now.event === 'rotated' && Math.abs(amountOf(now)) > 360,
  'an angle that is refused': (now) => now.event === 'badAngle',
  'picking up gold': (now, before) => now.tally.goldLeft < before.tally.goldLeft,
  'picking up a diamond': (now, before) => now.tally.diamondsLeft < before.tally.diamondsLeft,
  'nothing to pick up': (now) => now.event === 'foundNothing',
  'the last item ends the game': ({ tally }) => tally.goldLeft + tally.diamondsLeft === 0,
  'an unknown command': (now) => now.event === 'unknownCommand',
  QUIT: (now) => now.event === 'quit',
};

const LOWER_CASE = 'a command in small letters';

export const CATEGORIES = [...Object.keys(CHECKS), LOWER_CASE];

export function categoriesOf(test: Case): string[] {
  const { replay } = gameOf(test) as RobotFileGame;
  if (!replay) return [];
  const steps = Array.from({ length: replay.lastStep + 1 }, (_, step) => replay.stepAt(step));
  const found = Object.keys(CHECKS).filter((category) =>
    steps.slice(1).some((now, index) => CHECKS[category](now, steps[index], replay)),
  );
  const text = test.stdin ?? test.input;
  const hasLowerCase = replay.commands
    .first(replay.lastStep)
    .some(({ kind, start, end }) => kind !== 'unknown' && /[a-z]/.test(text.slice(start, end)));
  return hasLowerCase ? [...found, LOWER_CASE] : found;
}
