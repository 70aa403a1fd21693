import type { RobotFileGame } from '../../../../core/game';
import type { RobotReplay } from '../../../../core/robot/replay';
import type { Case, Difference, Observation, Output, PlayedStep, Standing } from '../../../assignment';
import { UNREADABLE } from '../../../compare/unreadable';
import { once } from '../../../once';
import { expectedOutput, gameOf } from '../game';
import { fitOf } from '../mistakes/fit';
import { type Mutation, type Prediction, rightPrediction } from '../mistakes/predict';
import { placesOf } from './blame';
import { differenceOf, typedFor } from './explain';
import { bearsOut } from './logic';
import { read, type Reading } from './read';
import { remarksOn } from './remarks';
import type { Style } from './style';

/** Of a file that does not load, for which the handout has no output. */
const NO_GAME: Observation<Mutation> = {
  difference: () => undefined,
  fit: () => 'allows',
  steps: () => [],
  standing: () => ({ asked: [], right: 0 }),
};

/** The case must have the program's style. */
export function observe(test: Case, output: Output): Observation<Mutation> {
  const { replay } = gameOf(test) as RobotFileGame;
  if (!replay || test.omitsArgument) return NO_GAME;
  const prediction = once(() => rightPrediction(replay));
  const reading = once(() => read(test, output, test.style as Style, replay.map));
  const verdict = once(() => ({
    difference:
      output.text === expectedOutput(test, output.fileName)
        ? undefined
        : compare(test, replay, prediction(), reading()),
  }));
  return {
    difference: () => verdict().difference,
    fit: (mutations) => fitOf(test, mutations, reading()),
    steps: () => stepsOf(test, prediction(), reading()),
    standing: () => standingOf(test, prediction(), reading(), verdict().difference),
    remarks: () => remarksOn(test, prediction(), reading()),
  };
}

function compare(
  test: Case,
  replay: RobotReplay,
  prediction: Prediction,
  reading: Reading,
): Difference | undefined {
  if (reading.boards.length > 0)
    return bearsOut(prediction, reading) ? undefined : differenceOf(prediction, reading, replay, test);
  if (reading.isCut) return undefined;
  if (reading.text.trim() !== '') return UNREADABLE;
  return {
    kind: 'logic',
    cause: 'loading',
    message: 'Nothing is printed.',
    step: 0,
    expected: replay.boardAt(0),
  };
}

function stepsOf(test: Case, prediction: Prediction, reading: Reading): PlayedStep[] {
  const places = placesOf(prediction, reading);
  const steps = prediction.snapshots.map((snapshot, at) => ({
    step: snapshot.step,
    label: typedFor(snapshot, test),
    expected: reading.style.drawsRobot ? snapshot.board : snapshot.items,
    actual: reading.boards.findLast((_, nth) => places[nth] === at),
  }));
  const extra = reading.boards
    .slice(places.length)
    .map((actual, nth) => ({ step: steps.length - 1 + nth, actual }));
  return [...steps.slice(1), ...extra];
}

function standingOf(
  test: Case,
  prediction: Prediction,
  reading: Reading,
  difference: Difference | undefined,
): Standing {
  const { snapshots } = prediction;
  const asked = [
    'file',
    'board',
    ...snapshots.slice(2).map(() => (test.stdin === undefined ? 'commands' : 'interactive')),
  ];
  if (reading.boards.length === 0) return { asked, right: Number(reading.style.opensFile) };
  // A command that changes nothing is no sign that the program runs commands at all.
  const { pace } = reading.style;
  const runsCommands = Object.keys(pace).some(
    (event) => event !== 'map' && event !== 'placed' && pace[event as keyof typeof pace],
  );
  if (difference) return { asked, right: Math.min((difference.step ?? 0) + 1, runsCommands ? Infinity : 2) };
  const isWhole = !reading.isCut || bearsOut(prediction, { ...reading, isCut: false });
  const right = isWhole ? asked.length : (placesOf(prediction, reading)[reading.boards.length - 1] ?? 0) + 1;
  return { asked, right: runsCommands || !isWhole ? right : Math.min(right, 2) };
}
