import { COMPASS } from '../../../../core/compass';
import { ROBOT, type Tally } from '../../../../core/robot/items';
import { resultsLine, tallyLine } from '../../../../core/robot/messages';
import type { Difference } from '../../../assignment';
import { describeDifference, sameBoard, squash } from '../../../compare/grids';
import type { Prediction, Snapshot } from '../mistakes/predict';
import { alignments, type Match } from './align';
import { findErrorFault } from './errors';
import { facingIn, type Frame, type Reading, resultsIn } from './read';

export interface Verdict {
  readonly matches: readonly Match[];
  readonly fault?: Fault;
}

export interface Fault extends Pick<Difference, 'message' | 'lines' | 'actual' | 'reason'> {
  readonly snapshot: Snapshot;
  /** The game should be over by now. */
  readonly isPastEnd?: boolean;
}

const ANOTHER_COMMAND = /commandmove(?:for|back)ward|commandrotate-?\d|commandpickupat/gi;

const ENDS_EARLY = {
  message: 'the results are printed, but the game is not over',
  reason: 'The game ends only at QUIT, or when no gold and no diamonds are left.',
};

const ERROR_FAULTS = {
  missing: 'no error is reported, and the handout demands one',
  needless: 'an error is reported for a move that is allowed',
  repeated: 'more commands are called unknown than there are',
};

/** Whether the output bears out this prediction, whatever its words. If not, its first fault. */
export function judgeLogic(prediction: Prediction, reading: Reading, hasPrompts: boolean): Verdict {
  const agreed = findAgreement(prediction, reading, hasPrompts);
  if (agreed) return { matches: agreed };

  // Supposing that other boards are left out would only put off the fault, and blame a later command.
  const lacksMap =
    reading.frames[0]?.board.cells.includes(ROBOT) && reading.frames.length < prediction.snapshots.length;
  const isLikely = ({ snapshot, isBoardless }: Match): boolean =>
    !isBoardless || snapshot.event === 'badAngle' || (snapshot.event === 'map' && lacksMap);
  const likely = [...alignments(prediction, reading)].filter((matches) => matches.every(isLikely));
  const verdicts = likely.map((matches) => {
    const { fault, seen } = checkSnapshots(prediction, matches, reading);
    // It takes the whole output to tell prompts from errors.
    const error = faultInErrors(fault ? matches : seen, reading, hasPrompts);
    return {
      matches,
      fault: (error && (!fault || error.snapshot.step < fault.snapshot.step) ? error : fault) as Fault,
    };
  });

  if (reading.frames.length >= prediction.snapshots.length) return verdicts[0];
  return verdicts.reduce((best, next) => (next.fault.snapshot.step > best.fault.snapshot.step ? next : best));
}

export function findAgreement(
  prediction: Prediction,
  reading: Reading,
  hasPrompts: boolean,
): Match[] | undefined {
  for (const matches of alignments(prediction, reading)) {
    const { fault, seen } = checkSnapshots(prediction, matches, reading);
    if (!fault && !faultInErrors(seen, reading, hasPrompts)) return matches;
  }
  return undefined;
}

/** `seen` are the snapshots that agree, as far as the output goes. */
function checkSnapshots(
  prediction: Prediction,
  matches: readonly Match[],
  reading: Reading,
): { fault?: Fault; seen: Match[] } {
  const isOpenEnded = prediction.ending === 'lostFacing' || prediction.ending === 'leftBoard';
  const seen: Match[] = [];
  for (const whole of matches) {
    const isLast = whole === matches.at(-1);
    const match =
      isLast && isOpenEnded
        ? { ...whole, frames: whole.frames.slice(0, 1), text: whole.frames[0]?.before ?? '' }
        : whole;
    if (match.frames.length === 0 && !match.isBoardless && reading.isCut) break;
    const fault = faultInSnapshot(match, isLast && !isOpenEnded ? prediction.ending : undefined, reading);
    if (fault) return { fault: endedBefore(match, seen.at(-1)) ?? fault, seen };
    seen.push(match);
  }
  return { seen };
}

/** Results in place of a command mean that the program took the game to be over after the one before. */
function endedBefore({ text }: Match, previous: Match | undefined): Fault | undefined {
  if (!previous || !resultsIn(text) || /command/i.test(text)) return undefined;
  return { snapshot: previous.snapshot, actual: previous.frames[0]?.board, ...ENDS_EARLY };
}

function faultInErrors(
  matches: readonly Match[],
  { stderr }: Reading,
  hasPrompts: boolean,
): Fault | undefined {
  const error = findErrorFault(matches, stderr, hasPrompts);
  return (
    error && {
      snapshot: error.match.snapshot,
      message: ERROR_FAULTS[error.kind],
      actual: error.match.frames[0]?.board,
    }
  );
}

function faultInSnapshot(
  match: Match,
  ending: Prediction['ending'] | undefined,
  reading: Reading,
): Fault | undefined {
  const { snapshot, frames, text, isBoardless } = match;
  if (isBoardless) return undefined;
  const actual = frames[0]?.board;
  const results = resultsIn(text);
  if (results && !ending && snapshot.event !== 'quit') return { snapshot, actual, ...ENDS_EARLY };
  if (!actual && !(ending && (results || ending === 'inputEnded' || text.trim()))) {
    return {
      snapshot,
      message: reading.frames.length > 0 ? 'the output has no board for it' : 'no board is printed',
    };
  }
  const inFrame = frames[0] && faultInFrame(snapshot, frames[0]);
  if (inFrame) return inFrame;

  const facing =
    snapshot.event === 'rotated'
      ? facingIn(text)
      : snapshot.event === 'placed'
        ? facingIn(text, 'robotisfacing')
        : undefined;
  if (facing !== undefined && facing !== snapshot.facing) {
    return {
      snapshot,
      actual,
      message: `the robot should face ${COMPASS[snapshot.facing].name}, and yours faces ${COMPASS[facing].name}`,
    };
  }
  if (!ending) return undefined;

  const later = frames.find((frame) => faultInFrame(snapshot, frame));
  const commands = squash(text).match(ANOTHER_COMMAND)?.length ?? 0;
  const endsTwice = ending === 'quit' && squash(text).split('Youpickedup').length > 2;
  if (later || endsTwice || commands > (snapshot.event === 'quit' ? 0 : 1)) {
    return {
      snapshot,
      actual: (later ?? frames.at(-1))?.board,
      isPastEnd: true,
      message: 'the game is over, but yours goes on',
    };
  }
  const { goldPickedUp, diamondsPickedUp } = snapshot.tally;
  if (results && (results[0] !== goldPickedUp || results[1] !== diamondsPickedUp)) {
    const wrong = resultsLine({ ...snapshot.tally, goldPickedUp: results[0], diamondsPickedUp: results[1] });
    return {
      snapshot,
      actual,
      message: 'the results are wrong',
      lines: { expected: resultsLine(snapshot.tally), actual: wrong },
    };
  }
  return undefined;
}

function faultInFrame(snapshot: Snapshot, { board, tally }: Frame): Fault | undefined {
  if (!sameBoard(snapshot.board, board))
    return { snapshot, actual: board, message: describeDifference(snapshot.board, board) };
  if (Object.entries(tally).every(([name, count]) => snapshot.tally[name as keyof Tally] === count))
    return undefined;
  const lines = { expected: tallyLine(snapshot.tally), actual: tallyLine({ ...snapshot.tally, ...tally }) };
  return { snapshot, actual: board, message: 'the tally is wrong', lines };
}
