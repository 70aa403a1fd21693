import { type Board, cellIndex } from '../../../../core/board';
import { transcriptOf, type WorldGame } from '../../../../core/game';
import { explainMove } from '../../../../core/rabbit/explain';
import type { RabbitReplay } from '../../../../core/rabbit/replay';
import { actorName, FOX } from '../../../../core/rabbit/world';
import { DEFAULT_SETTINGS, type Settings } from '../../../../core/settings';
import { transcriptText } from '../../../../core/transcript';
import type { Case, Difference, Fit, Observation, Output } from '../../../assignment';
import { describeDifference, sameBoard, squash } from '../../../compare/grids';
import { wordingDifference } from '../../../compare/lines';
import { oncePer } from '../../once';
import { expectedOutput, gameOf } from '../game';
import type { Mutation } from '../mistakes/mutation';
import { predict } from '../mistakes/predict';
import type { Prediction } from '../mistakes/prediction';
import { readPlan } from '../plan';
import { ENDINGS, read, type Reading } from './read';

const planFor = oncePer((test: Case) => readPlan(test.input));
const rightPredictionFor = oncePer((test: Case) => predict(planFor(test), [], 0));

export function observe(test: Case, output: Output): Observation<Mutation> {
  let reading: Reading | undefined;

  const readOnce = (): Reading => (reading ??= read(output, boardsOf(gameOf(test) as WorldGame)));
  return {
    difference: (settings) => {
      const expected = expectedText(test, settings);
      if (expected === output.text || squash(expected) === squash(output.text)) return undefined;
      const game = gameOf(test, settings) as WorldGame;
      const wrong = game.replay ? inPlay(game.replay, readOnce()) : inError(game, readOnce());
      if (wrong || output.isCut) return wrong;
      const { boards, messages } = readOnce();
      const wording = wordingDifference(expected, output.text);
      return boards.length + messages.length > 0 ? wording : { ...wording, isUnrecognised: true };
    },
    fit: (mutations) => fit(predict(planFor(test), mutations, readOnce().boards.length), readOnce()),
    steps: () => {
      const [right, { boards }] = [boardsOf(gameOf(test) as WorldGame), readOnce()];
      const length = Math.max(right.length, boards.length);
      return Array.from({ length }, (_, at) => ({ step: at + 1, expected: right[at], actual: boards[at] }));
    },
  };
}

function expectedText(test: Case, settings: Settings): string {
  if (settings === DEFAULT_SETTINGS) return expectedOutput(test, '');
  return transcriptText(transcriptOf(gameOf(test, settings), ''));
}

function boardsOf({ replay }: WorldGame): Board[] {
  return replay ? Array.from({ length: replay.lastStep }, (_, index) => replay.boardAt(index + 1)) : [];
}

function inError(
  { error }: WorldGame,
  { boards, messages, lastLine, isCut }: Reading,
): Difference | undefined {
  const expected = error?.message ?? '';
  const hasError = messages.includes(expected);
  const difference = (message: string, actual: string): Difference => ({
    kind: 'logic',
    cause: 'loading',
    message,
    reason: error?.cause && `The first error in the file: ${error.cause.message}.`,
    lines: { expected, actual },
  });
  if (boards.length > 0) {
    const message = hasError
      ? 'The game is played after an error.'
      : 'The game is played, but this world has an error.';
    return { ...difference(message, hasError ? expected : ''), step: 1, actual: boards[0] };
  }
  if (messages.length > 1) return difference('Only the first error may be reported.', messages.join(' '));
  if (messages.length === 1)
    return hasError ? undefined : difference('The wrong error is reported.', messages[0]);
  return lastLine || isCut ? undefined : difference('Nothing is written, but this world has an error.', '');
}

function inPlay(replay: RabbitReplay, reading: Reading): Difference | undefined {
  const { boards, messages, lastLine, isCut } = reading;
  const { lastStep, outcome } = replay;
  const index = boards.findIndex((board, at) => at >= lastStep || !sameBoard(board, replay.boardAt(at + 1)));
  if (index < 0 && isCut) return undefined;

  const step = (index < 0 ? boards.length : index) + 1;
  const actual = boards.at(step - 1);
  const ending = outcome.kind === 'escape' || outcome.kind === 'catch' ? ENDINGS[outcome.kind] : undefined;
  if (step > lastStep) {
    const lines = { expected: ending ?? '', actual: messages.join(' ') };
    if (actual)
      return {
        kind: 'logic',
        cause: 'ending',
        message: `The game is over at step ${lastStep}, but yours goes on.`,
        step,
        actual,
      };
    if (messages.length === 0 || lines.actual === ending) return undefined;
    return {
      kind: 'logic',
      cause: 'ending',
      message: 'The boards are right, but the closing message is not.',
      lines,
    };
  }

  const expected = replay.boardAt(step);
  const difference = {
    kind: 'logic',
    cause: step === 1 ? 'loading' : 'moving',
    step,
    expected,
    actual,
  } as const;
  if (actual) {
    const message = `Step ${step} differs: ${describeDifference(expected, actual)}.`;
    return { ...difference, message, reason: reasonFor(replay, step, actual) };
  }
  const message =
    step === 1 ? 'This world loads, but no board is written.' : `The output ends before step ${step}.`;
  const lines = lastLine ? { expected: `Step: ${step}`, actual: lastLine } : undefined;
  return {
    ...difference,
    cause: step === 1 ? 'loading' : 'ending',
    message,
    lines,
    reason: reasonFor(replay, step),
  };
}

/** Explains the move of the first actor that is not where it should be. */
function reasonFor(replay: RabbitReplay, step: number, actual?: Board): string {
  if (step === 1)
    return 'Step 1 is the board as loaded. A FOX or BUSH off the board or on a taken cell is skipped.';
  const expected = replay.boardAt(step);
  const actors = Array.from({ length: replay.actorCount }, (_, actor) => actor);
  const misplaced = actors.find((actor) => {
    const index = cellIndex(expected, replay.positionAt(step, actor));
    return actual?.cells[index] !== expected.cells[index];
  });
  if (misplaced === undefined) {
    const hasExtraFox = actual?.cells.some((cell, index) => cell === FOX && expected.cells[index] !== FOX);
    return `An actor that moves leaves a blank behind, and ${hasExtraFox ? 'there are no new foxes' : 'no other cell changes'}.`;
  }
  const { from, sentence } = explainMove(replay, step, misplaced);
  return `${actorName(misplaced)} at ${from.row},${from.column}: ${sentence}`;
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
  if (boards.length > prediction.boards.length || reading.hasBrokenDown) return 'no';
  if (isCut) return 'allows';
  const saysSame =
    messages.length === 0
      ? boards.length > 0 || reading.lastLine !== ''
      : messages.join() === prediction.message;
  return boards.length === prediction.boards.length && saysSame ? 'exact' : 'no';
}

export function changesResult(test: Case, mutations: readonly Mutation[]): boolean {
  const [right, predicted] = [rightPredictionFor(test), predict(planFor(test), mutations, 0)];
  if (predicted.fitOfRest) return !predicted.mayGoUnseen;
  return (
    predicted.message !== right.message ||
    predicted.firstNumber !== right.firstNumber ||
    predicted.boards.length !== right.boards.length ||
    predicted.boards.some((board, index) => !sameBoard(board, right.boards[index]))
  );
}
