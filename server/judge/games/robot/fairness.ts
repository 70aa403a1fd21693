import { COMPASS } from '../../../core/compass';
import type { RobotFileGame } from '../../../core/game';
import type { RobotReplay, RobotStep } from '../../../core/robot/replay';
import type { Case } from '../../assignment';
import { gameOf } from '../../suite/expected';

const HEADER = /^(?:INTERACTIVE_)?MAP ([1-9]\d*) ([1-9]\d*)$/;
const ROBOT = /^ROBOT (0|[1-9]\d*) (0|[1-9]\d*) [A-Z]+$/;
/** Six digits are as many as a float holds, and as `cout` prints. */
const COMMAND =
  /^(?:MOVE (?:0|-?[1-9]\d{0,8})|ROTATE -?(?:0|[1-9]\d{0,3})(?:\.\d\d?)?|PICKUP|QUIT|(?!MOVE|ROTATE|PICKUP|QUIT)[A-Z]+(?: \w+)?)$/i;

export function unfairness(test: Case): string | undefined {
  const game = gameOf(test, 'robot');
  if (game.kind !== 'robot' || !game.replay)
    return 'does not load, and the handout does not say what to do then';
  const { replay, file } = game;
  const [header, ...lines] = test.input.trimEnd().split('\n');
  const [, rows, columns] = (HEADER.exec(header) ?? []).map(Number);
  if (rows !== replay.map.rows || columns !== replay.map.columns)
    return 'does not start with a plain MAP line of the right size';
  if (lines.slice(0, rows).some((line) => /[^_GD]/.test(line))) return 'has more than _, G and D in its map';

  const start = ROBOT.exec(lines[rows]);
  if (!start) return 'does not have a plain ROBOT line';
  if (file.header.isInteractive && (test.stdin === undefined || lines.length > rows + 1))
    return 'takes its commands from a player';
  const commands = test.stdin?.split('\n').slice(0, -1) ?? lines.slice(rows + 1);
  const odd = commands.find((line) => !COMMAND.test(line));
  if (odd !== undefined) return `has a command that is not plain: "${odd.slice(0, 30)}"`;

  if (start[1] !== start[2]) return 'depends on whether ROBOT gives the row or the column first';
  const { goldLeft, diamondsLeft } = replay.stepAt(0).tally;
  if (goldLeft + diamondsLeft === 0)
    return 'has no items, and the handout does not say whether that ends the game';
  return replay.ending === 'inputEnded' ? 'ends without QUIT, which the handout leaves open' : undefined;
}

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
  const { replay } = gameOf(test, 'robot') as RobotFileGame;
  if (!replay) return [];
  const steps = Array.from({ length: replay.lastStep + 1 }, (_, step) => replay.stepAt(step));
  const found = Object.keys(CHECKS).filter((category) =>
    steps.slice(1).some((now, index) => CHECKS[category](now, steps[index], replay)),
  );
  const text = test.stdin ?? test.input;
  const hasLowerCase = replay.commands.some(
    ({ kind, start, end }) => kind !== 'unknown' && /[a-z]/.test(text.slice(start, end)),
  );
  return hasLowerCase ? [...found, LOWER_CASE] : found;
}
