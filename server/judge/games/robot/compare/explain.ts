import { COMPASS } from '../../../../core/compass';
import { describePose } from '../../../../core/robot/messages';
import type { RobotReplay } from '../../../../core/robot/replay';
import { count } from '../../../../core/wording';
import type { Case, Difference } from '../../../assignment';
import type { Prediction, Snapshot } from '../mistakes/predict';
import { findBlame, placesOf } from './blame';
import type { Reading } from './read';

const ENDING =
  'The game ends at QUIT, or when no gold and no diamonds are left. The results say how many of each were picked up.';

export function typedFor({ command }: Snapshot, { input, stdin }: Case): string | undefined {
  return command && (stdin ?? input).slice(command.start, command.end);
}

export function differenceOf(
  prediction: Prediction,
  reading: Reading,
  replay: RobotReplay,
  test: Case,
): Difference {
  const { snapshots } = prediction;
  const { suspects, problem, board, line, isOfEnding } = findBlame(prediction, reading);
  const at = suspects[suspects.length - 1];
  const { command, step } = snapshots[at];
  const places = placesOf(prediction, reading);
  const nth = board ?? places.indexOf(at);
  const shown = snapshots[isOfEnding || nth < 0 ? at : (places[nth] ?? at)];
  const isSure = suspects.length === 1;
  const when = !isSure
    ? `At one of the commands from ${snapshots[suspects[0]].step} to ${step},`
    : command
      ? `${isOfEnding ? 'After' : 'At'} command ${step}, ${typedFor(snapshots[at], test)},`
      : 'Before the first command,';
  const reasons = [
    isOfEnding ? ENDING : isSure && reasonFor(snapshots[at], replay),
    shown.step > step && `The boards are those after command ${shown.step}.`,
  ];
  return {
    kind: 'logic',
    cause: isOfEnding ? 'ending' : (command?.kind ?? 'loading'),
    message: `${when} ${problem}.`,
    step,
    expected: reading.style.drawsRobot ? shown.board : shown.items,
    actual: reading.boards[nth],
    lines: line && { expected: '', actual: line.text.trim() },
    reason: reasons.filter(Boolean).join(' ') || undefined,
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
