import { COMPASS } from '../../../../core/compass';
import { describePose } from '../../../../core/robot/messages';
import type { RobotReplay } from '../../../../core/robot/replay';
import { count } from '../../../../core/wording';
import type { Case, Difference } from '../../../assignment';
import type { Snapshot } from '../mistakes/predict';
import type { Blame } from './blame';

const ENDING =
  'The game ends at QUIT, or when no gold and no diamonds are left. The results say how many of each were picked up.';

export function typedFor({ command }: Snapshot, { input, stdin }: Case): string | undefined {
  return command && (stdin ?? input).slice(command.start, command.end);
}

export function differenceOf(
  blame: Blame,
  snapshots: readonly Snapshot[],
  replay: RobotReplay,
  test: Case,
): Difference {
  const { at, since, problem, actual, expected = snapshots[at].board, line, isOfEnding } = blame;
  const snapshot = snapshots[at];
  const { command, step } = snapshot;
  const when =
    since !== undefined
      ? `Somewhere in commands ${snapshots[since].step} to ${step} it goes wrong:`
      : command
        ? `At command ${step}, ${typedFor(snapshot, test)},`
        : 'Before the first command,';
  return {
    kind: 'logic',
    cause: isOfEnding ? 'ending' : (command?.kind ?? 'loading'),
    message: `${when} ${problem}.`,
    step,
    expected,
    actual,
    lines: line && { expected: '', actual: line.text.trim() },
    reason: isOfEnding ? ENDING : since === undefined ? reasonFor(snapshot, replay) : undefined,
  };
}

function reasonFor({ event, step, command }: Snapshot, replay: RobotReplay): string {
  const [before, now] = [replay.stepAt(Math.max(step - 1, 0)), replay.stepAt(step)];
  const amount = command?.amount ?? 0;
  const journey = `From ${describePose(before)}, it goes ${count(now.moved, 'space')} ${amount < 0 ? 'backward' : 'forward'}, to ${now.row},${now.column}`;
  switch (event) {
    case 'map':
      return 'The first board is the map as it was loaded, without the robot.';
    case 'placed':
      return `The robot starts at ${describePose(now)}. An item under it stays on the map.`;
    case 'moved':
      return `${journey}. That is on the board, so there is no error. Its facing and the items stay as they were.`;
    case 'hitEdge':
      return `${journey}. One more would leave the board, so it stops there and reports an error.`;
    case 'rotated':
      return `${Math.abs(amount)} degrees ${amount < 0 ? 'counter-' : ''}clockwise from ${COMPASS[before.facing].name} is ${COMPASS[now.facing].name}.`;
    case 'pickedUp':
      return `The item at ${now.row},${now.column} is taken and counted once. ${replay.ending === 'cleared' && step === replay.lastStep ? 'It is the last, so the game ends.' : 'Others are left, so the game goes on.'}`;
    case 'foundNothing':
      return `There is no item at ${now.row},${now.column}, so nothing changes.`;
    case 'quit':
      return 'QUIT prints the results, and no command runs after it.';
    case 'unknownCommand':
      return 'An unknown command is reported once, and its whole line is skipped.';
    default:
      return 'An angle that is not a multiple of 45 degrees is skipped, so nothing changes.';
  }
}
