import { type Board, cellIndex } from '../../../../core/board';
import type { WorldGame } from '../../../../core/game';
import { explainMove } from '../../../../core/rabbit/explain';
import type { RabbitReplay } from '../../../../core/rabbit/replay';
import { actorName, CAUGHT, ESCAPED, FOX, RABBIT } from '../../../../core/rabbit/world';
import type { Difference } from '../../../assignment';
import { describeDifference, sameBoard } from '../../../compare/grids';
import { UNREADABLE } from '../../../compare/unreadable';
import { ENDINGS, type Reading } from './read';

/** The game in an output, apart from its wording. `right` counts into {@link skillsAsked}. */
export interface Comparison {
  readonly right: number;
  readonly difference?: Difference;
}

/** Two for each step, and then the ending. In the last step of an escape, the foxes have only to stand still. */
export function skillsAsked({ replay }: WorldGame): string[] {
  if (!replay) return ['errors'];
  const rounds = Array.from({ length: replay.lastStep - 1 }, () => ['rabbit', 'foxes']).flat();
  return [
    'loading',
    'display',
    ...(replay.outcome.kind === 'escape' ? rounds.with(-1, 'ending') : rounds),
    'ending',
  ];
}

const wrong = (
  right: number,
  cause: string,
  message: string,
  rest: Partial<Difference> = {},
): Comparison => ({
  right,
  difference: { kind: 'logic', cause, message, ...rest },
});

export function inError({ error }: WorldGame, { boards, messages, text, isCut }: Reading): Comparison {
  const expected = error?.message ?? '';
  const hasError = messages.includes(expected);
  const reason = error?.cause && `The first error in the file: ${error.cause.message}.`;
  const saying = (message: string, actual = '', rest: Partial<Difference> = {}): Comparison =>
    wrong(0, 'errors', message, { reason, lines: { expected, actual }, ...rest });

  if (boards.length > 0) {
    const shown = { step: 1, actual: boards[0] };
    return hasError
      ? saying('A board is written as well as the error.', '', { ...shown, lines: undefined })
      : saying('A board is written, but this world has an error.', '', shown);
  }
  if (messages.length > 1) return saying('Only the first error may be reported.', messages.join(' '));
  if (messages.length === 1)
    return hasError ? { right: 1 } : saying('The wrong error is reported.', messages[0]);
  return text.trim() || isCut ? { right: 0 } : saying('Nothing is written, but this world has an error.');
}

export function inPlay(replay: RabbitReplay, reading: Reading): Comparison {
  const { boards, isCut } = reading;
  const { lastStep } = replay;
  const index = boards.findIndex((board, at) => at >= lastStep || !sameBoard(board, replay.boardAt(at + 1)));
  const step = (index < 0 ? boards.length : index) + 1;
  const right = 2 * (step - 1);
  const actual = boards.at(step - 1);
  if (step > lastStep) return afterLastStep(replay, reading, right);
  if (!actual) return isCut ? { right } : withoutBoard(replay, reading, step);

  const expected = replay.boardAt(step);
  const message = `Step ${step} differs: ${describeDifference(expected, actual)}.`;
  if (step === 1) {
    const reason =
      'Step 1 is the board as loaded. A FOX or BUSH off the board or on a taken cell is skipped.';
    return wrong(right, 'loading', message, { step, expected, actual, reason });
  }
  const { isRabbitRight, skill, reason } = blame(replay, step, actual);
  return wrong(right + Number(isRabbitRight), 'moving', message, { step, expected, actual, skill, reason });
}

function afterLastStep(
  { lastStep, outcome }: RabbitReplay,
  { boards, messages, isCut }: Reading,
  right: number,
): Comparison {
  const ending = outcome.kind === 'escape' || outcome.kind === 'catch' ? ENDINGS[outcome.kind] : '';
  const actual = boards.at(lastStep);
  if (actual) {
    const message = ending
      ? `The game is over at step ${lastStep}, but yours goes on.`
      : `Gridworld stops this game at step ${lastStep}, and yours goes on.`;
    return wrong(right, 'ending', message, { step: lastStep + 1, actual });
  }
  const said = messages.join(' ');
  if (said === ending) return { right: right + 1 };
  if (said === '' || isCut) return { right };
  return wrong(right, 'ending', 'The boards are right, but the closing message is not.', {
    lines: { expected: ending, actual: said },
  });
}

function withoutBoard(replay: RabbitReplay, { text, messages, lastLine }: Reading, step: number): Comparison {
  const shown = { step, expected: replay.boardAt(step) };
  const lines = lastLine ? { expected: `Step: ${step}`, actual: lastLine } : undefined;
  if (step > 1) {
    const isLast = step === replay.lastStep && step > 2;
    const reason = `The game goes on until the rabbit is home or caught, here at step ${replay.lastStep}, and each step has its board.`;
    const skill = isLast || messages.length > 0 ? 'ending' : undefined;
    return wrong(2 * (step - 1), 'ending', `No board follows step ${step - 1}.`, {
      ...shown,
      lines,
      reason,
      skill,
    });
  }
  if (text.trim() === '') return wrong(0, 'loading', 'This world loads, but nothing is written.', shown);
  if (messages.length > 0 || /^error/i.test(lastLine))
    return wrong(0, 'loading', 'This world loads, but a message is written in place of its board.', {
      ...shown,
      lines,
    });
  return { right: 0, difference: { ...UNREADABLE, skill: 'display' } };
}

/** Finds the first actor that is not where it should be. A wrong symbol on the right cell is no wrong move. */
function blame(
  replay: RabbitReplay,
  step: number,
  actual: Board,
): { isRabbitRight: boolean; skill?: string; reason: string } {
  const expected = replay.boardAt(step);
  const symbolAt = (board: Board, actor: number): number =>
    board.cells[cellIndex(board, replay.positionAt(step, actor))];
  const isCovered =
    symbolAt(actual, 0) === FOX &&
    actual.cells.filter((cell, at) => cell !== expected.cells[at]).length === 1;
  const isRabbitRight = isCovered || [RABBIT, ESCAPED, CAUGHT].includes(symbolAt(actual, 0));
  const before = replay.boardAt(step - 1);
  const foxesOn = ({ cells }: Board): number => cells.filter((cell) => cell === FOX).length;
  // A catcher that is drawn under the rabbit has still moved.
  const hasArrived = (actor: number): boolean =>
    symbolAt(actual, actor) === RABBIT &&
    symbolAt(expected, actor) === CAUGHT &&
    foxesOn(actual) < foxesOn(before);
  const misplaced = Array.from({ length: replay.actorCount }, (_, actor) => actor).find((actor) =>
    actor === 0 ? !isRabbitRight : ![FOX, CAUGHT].includes(symbolAt(actual, actor)) && !hasArrived(actor),
  );
  if (misplaced !== undefined) {
    const { from, sentence } = explainMove(replay, step, misplaced);
    return { isRabbitRight, reason: `${actorName(misplaced)} at ${from.row},${from.column}: ${sentence}` };
  }
  if (symbolAt(actual, 0) !== symbolAt(expected, 0) && symbolAt(expected, 0) !== RABBIT)
    return {
      isRabbitRight,
      skill: 'ending',
      reason: 'The cell where the game ends shows # for an escape, and @ for a catch.',
    };
  const isRabbitsCell = actual.cells.some((cell, at) => cell === RABBIT && expected.cells[at] !== RABBIT);
  return {
    isRabbitRight: !isRabbitsCell,
    reason: 'An actor that moves leaves a blank behind, and no other cell changes.',
  };
}
