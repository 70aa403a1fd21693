import { COMPASS } from '../../../../core/compass';
import { ROBOT } from '../../../../core/robot/items';
import { tallyLine } from '../../../../core/robot/messages';
import type { Case, Fit, Reach } from '../../../assignment';
import { sameBoard } from '../../../compare/grids';
import { oncePer } from '../../../once';
import { bearsOut, trace } from '../compare/logic';
import { pacedSnapshots } from '../compare/pace';
import { facingsIn, type Reading, upToBoard } from '../compare/read';
import { readScript } from '../script';
import { type Mutation, predict, type Prediction, type Snapshot } from './predict';

/** What the last branch of a chain of ifs, or the default of a switch, calls a facing that it does not know. */
const FALLBACK_FACINGS = [0, COMPASS.length - 1];

const scriptFor = oncePer(readScript);
const rightPredictionFor = oncePer((test: Case) => predict(scriptFor(test), []));

export function fitOf(
  test: Case,
  mutations: readonly Mutation[],
  reading: Reading,
  reach: Reach = 'whole',
): Fit {
  const prediction = predict(scriptFor(test), mutations);
  const whole = fit(prediction, reading);
  if (whole !== 'no' || reach === 'whole') return whole;

  const right = rightPredictionFor(test).snapshots;
  const firstWrong = prediction.snapshots.findIndex(
    ({ board }, index) => index < right.length && !sameBoard(board, right[index].board),
  );
  const shown = pacedSnapshots(prediction, reading.style.pace).indexOf(firstWrong);
  const board = shown < 0 ? undefined : reading.boards.at(shown);
  if (!board || !sameBoard(board, prediction.snapshots[firstWrong].board)) return 'no';
  return trace(prediction, upToBoard(reading, shown)).stray === undefined ? 'suggests' : 'no';
}

function fit(prediction: Prediction, reading: Reading): Fit {
  const { ending, snapshots } = prediction;
  const shown = pacedSnapshots(prediction, reading.style.pace).length;
  if (ending !== 'leftBoard' && ending !== 'lostFacing') {
    // Only a game that never ends accounts for a program that has to be stopped.
    const isAccountedFor = ending === 'inputEnded' && !reading.hasCrashed && reading.boards.length >= shown;
    return (!reading.hasBrokenDown || isAccountedFor) && bearsOut(prediction, reading) ? 'exact' : 'no';
  }

  // A crash loses what was not yet written. A program that never stops must have got to the point where it may.
  if (reading.hasBrokenDown && !reading.hasCrashed && reading.boards.length < shown) return 'no';
  if (!bearsOut(prediction, upToBoard(reading, shown))) return 'no';
  if (ending === 'lostFacing') return fitOfLostFacing(prediction, reading);
  const next = reading.boards.at(shown);
  if (next ? !next.cells.includes(ROBOT) : reading.hasCrashed) return 'suggests';
  // A program may refuse a start that is off the board, or bring it back on.
  return snapshots.length === 1 ? 'allows' : 'no';
}

function fitOfLostFacing({ snapshots, rightFacing }: Prediction, reading: Reading): Fit {
  const facing = facingsIn(reading).at(snapshots.filter(({ event }) => event === 'rotated').length);
  // Beyond the end of one array of names there may lie another, so even the right name can be printed.
  return facing === undefined || [rightFacing, ...FALLBACK_FACINGS].includes(facing) ? 'suggests' : 'allows';
}

export function changesResult(test: Case, variant: Mutation, mutation: Mutation): boolean {
  const [right, predicted] = [rightPredictionFor(test), predict(scriptFor(test), [variant, mutation])];
  const isSame = (a: Snapshot, b: Snapshot): boolean =>
    (a.event === 'hitEdge') === (b.event === 'hitEdge') &&
    tallyLine(a.tally) === tallyLine(b.tally) &&
    sameBoard(a.board, b.board);
  return (
    predicted.snapshots.length !== right.snapshots.length ||
    predicted.snapshots.some((snapshot, index) => !isSame(snapshot, right.snapshots[index]))
  );
}
