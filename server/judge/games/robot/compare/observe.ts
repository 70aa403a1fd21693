import type { RobotFileGame } from '../../../../core/game';
import type { RobotReplay } from '../../../../core/robot/replay';
import type { Case, Difference, Observation, Output, PlayedStep } from '../../../assignment';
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
import { standingOf } from './standing';
import type { Style } from './style';

/** Of a file that does not load, for which the handout has no output. */
const NO_GAME: Observation<Mutation> = {
  difference: () => undefined,
  fit: () => 'allows',
  steps: () => [],
  standing: () => ({ shown: [], pending: [] }),
};

/** The case must have the program's style. */
export function observe(test: Case, output: Output): Observation<Mutation> {
  const { replay } = gameOf(test) as RobotFileGame;
  const style = test.style as Style;
  if (!replay) return NO_GAME;
  if (test.omitsArgument) {
    // A program that does nothing at all does not crash without a file either.
    const [shown, pending] = style.opensFile ? [['no-argument'], []] : [[], ['no-argument']];
    return { ...NO_GAME, standing: () => ({ shown, pending }) };
  }
  const prediction = once(() => rightPrediction(replay));
  const reading = once(() => read(test, output, style, replay.map));
  const verdict = once(() => ({
    difference:
      output.text === expectedOutput(test, output.fileName)
        ? undefined
        : compare(test, replay, prediction(), reading()),
  }));
  return {
    difference: () => verdict().difference,
    fit: (mutations, reach) => fitOf(test, mutations, reading(), reach),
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
