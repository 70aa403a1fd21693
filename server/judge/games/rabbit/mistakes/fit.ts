import type { Case, Fit, Reach } from '../../../assignment';
import { sameBoard } from '../../../compare/grids';
import { oncePer } from '../../../once';
import type { Reading } from '../compare/read';
import { readPlan } from '../plan';
import { MOVES_ON, WAITS } from './harmless';
import type { Mutation } from './mutation';
import { predict } from './predict';
import type { Prediction } from './prediction';

const planFor = oncePer((test: Case) => readPlan(test.input));
const rightPredictionFor = oncePer((test: Case) =>
  oncePer((variant: Mutation) => predict(planFor(test), [variant], 0)),
);

/** The case's own reading holds unless a mutation has another. */
export function fitOf(
  test: Case,
  mutations: readonly Mutation[],
  reading: Reading,
  reach: Reach = 'whole',
): Fit {
  const own = test.readings?.blockedActor === 'stays' ? WAITS : MOVES_ON;
  const prediction = predict(planFor(test), [own, ...mutations], reading.boards.length);
  const whole = fit(prediction, reading);
  if (whole !== 'no') return whole;

  const right = reach === 'firstWrongStep' ? rightPredictionFor(test)(own).boards : prediction.boards;
  const firstWrong = prediction.boards.findIndex(
    (board, index) => index < right.length && !sameBoard(board, right[index]),
  );
  const count = firstWrong < 0 ? prediction.soundBoards : firstWrong + 1;
  if (count === undefined || reading.boards.length < count) return 'no';
  return fit(
    { ...prediction, boards: prediction.boards.slice(0, count), fitOfRest: () => 'suggests' },
    reading,
  );
}

function fit(prediction: Prediction, reading: Reading): Fit {
  const { boards, messages, isCut } = reading;
  if (
    boards.some(
      (board, index) => index < prediction.boards.length && !sameBoard(board, prediction.boards[index]),
    )
  )
    return 'no';
  if (reading.firstNumber !== undefined && (reading.firstNumber === 0) !== (prediction.firstNumber === 0))
    return 'no';
  if (prediction.fitOfRest)
    return boards.length >= prediction.boards.length || isCut ? prediction.fitOfRest(reading) : 'no';

  if (prediction.repeatsAfter !== undefined) {
    // A program may give up on an endless game in any words, or crash once a list of its own is full.
    return boards.length >= prediction.repeatsAfter ? 'exact' : isCut ? 'allows' : 'no';
  }
  // A mistake can make a game so much longer that it is stopped.
  if (reading.isFlood && boards.length > 1 && boards.length < prediction.boards.length) return 'allows';
  if (boards.length > prediction.boards.length || reading.hasBrokenDown) return 'no';
  if (isCut) return 'allows';
  const saysSame =
    messages.length === 0
      ? boards.length > 0 || reading.lastLine !== ''
      : messages.join() === prediction.message;
  return boards.length === prediction.boards.length && saysSame ? 'exact' : 'no';
}

export function changesResult(test: Case, variant: Mutation, mutation: Mutation): boolean {
  const [right, predicted] = [
    rightPredictionFor(test)(variant),
    predict(planFor(test), [variant, mutation], 0),
  ];
  if (predicted.fitOfRest) return !predicted.mayGoUnseen;
  return (
    predicted.message !== right.message ||
    predicted.firstNumber !== right.firstNumber ||
    predicted.boards.length !== right.boards.length ||
    predicted.boards.some((board, index) => !sameBoard(board, right.boards[index]))
  );
}
