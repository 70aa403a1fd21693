import { COMPASS } from '../../../../core/compass';
import type { RobotFileGame } from '../../../../core/game';
import { ROBOT } from '../../../../core/robot/items';
import { describePose, tallyLine } from '../../../../core/robot/messages';
import type { RobotReplay } from '../../../../core/robot/replay';
import { DEFAULT_SETTINGS, type Settings } from '../../../../core/settings';
import { count } from '../../../../core/wording';
import type { Case, Difference, Fit, Observation, Output } from '../../../assignment';
import { sameBoard } from '../../../compare/grids';
import { oncePer } from '../../once';
import { expectedOutput, gameOf } from '../game';
import { type Mutation, predict, type Prediction, rightPrediction, type Snapshot } from '../mistakes/predict';
import { readScript } from '../script';
import { type Fault, findAgreement, judgeLogic } from './logic';
import { facingIn, read, type Reading } from './read';
import { findWordingFault } from './wording';

/** What the last branch of a chain of ifs, or the default of a switch, calls a facing that it does not know. */
const FALLBACK_FACINGS = [0, COMPASS.length - 1];

const scriptFor = oncePer(readScript);
const rightPredictionFor = oncePer((test: Case) => predict(scriptFor(test), []));

export function observe(test: Case, output: Output): Observation<Mutation> {
  const hasPrompts = test.stdin !== undefined;
  const replayWith = (settings: Settings): RobotReplay | undefined =>
    (gameOf(test, settings) as RobotFileGame).replay;
  const readBeside = ({ snapshots }: Prediction): Reading =>
    read(
      output,
      snapshots.map(({ board }) => board),
    );
  let reading: Reading | undefined;
  return {
    difference: (settings) => {
      if (settings === DEFAULT_SETTINGS && output.text === expectedOutput(test, output.fileName))
        return undefined;
      const replay = replayWith(settings);
      if (!replay)
        return { kind: 'logic', cause: 'loading', message: 'The file does not load under this reading.' };
      const prediction = rightPrediction(replay, output.fileName);
      const { fault, matches } = judgeLogic(prediction, readBeside(prediction), hasPrompts);
      if (fault) return differenceOf(fault, replay, test);
      return output.isCut ? undefined : findWordingFault(prediction, matches, output.stderr);
    },
    fit: (mutations) => {
      reading ??= readBeside(rightPredictionFor(test));
      return fit(predict(scriptFor(test), mutations), reading, hasPrompts);
    },
    steps: () => {
      const prediction = rightPredictionFor(test);
      return judgeLogic(prediction, readBeside(prediction), hasPrompts)
        .matches.slice(1)
        .map(({ snapshot: { step, board, command }, frames }) => ({
          step,
          label: command?.kind,
          expected: board,
          actual: frames[0]?.board,
        }));
    },
  };
}

function differenceOf(
  { snapshot, message, actual, lines, isPastEnd, reason }: Fault,
  replay: RobotReplay,
  test: Case,
): Difference {
  const { command, step } = snapshot;
  const typed = command && (test.stdin ?? test.input).slice(command.start, command.end);
  return {
    kind: 'logic',
    cause: isPastEnd ? 'ending' : (command?.kind ?? 'loading'),
    message: `${command ? `At command ${step}, ${typed},` : 'Before the first command,'} ${message}.`,
    step,
    expected: snapshot.board,
    actual,
    lines,
    reason: reason ?? reasonFor(snapshot, replay),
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
      return 'QUIT prints the results and one board, and no command runs after it.';
    case 'unknownCommand':
      return 'An unknown command is reported once, and its whole line is skipped.';
    default:
      return 'An angle that is not a multiple of 45 degrees is skipped, so nothing changes.';
  }
}

function fit(prediction: Prediction, reading: Reading, hasPrompts: boolean): Fit {
  if (reading.hasBrokenDown && !explainsBreakdown(prediction, reading)) return 'no';
  const matches = findAgreement(prediction, reading, hasPrompts);
  if (!matches) return 'no';
  const next = matches[matches.length - 1].frames.at(1);
  if (prediction.ending === 'leftBoard') {
    return (next ? !next.board.cells.includes(ROBOT) : reading.hasCrashed) ? 'suggests' : 'no';
  }
  if (prediction.ending === 'lostFacing') {
    const facing = facingIn(next?.before ?? reading.tail);
    // Beyond the end of one array of names there may lie another, so even the right name can be printed.
    return facing === undefined || [prediction.rightFacing, ...FALLBACK_FACINGS].includes(facing)
      ? 'suggests'
      : 'allows';
  }
  return 'exact';
}

function explainsBreakdown({ ending, snapshots }: Prediction, { hasCrashed, frames }: Reading): boolean {
  if (ending === 'quit' || ending === 'cleared') return false;
  // A crash loses what was not yet written. A program that never stops must have got to the point where it may.
  return hasCrashed ? ending !== 'inputEnded' : frames.length >= snapshots.length;
}

export function changesResult(test: Case, mutations: readonly Mutation[]): boolean {
  const [right, predicted] = [rightPredictionFor(test), predict(scriptFor(test), mutations)];
  const isSame = (a: Snapshot, b: Snapshot): boolean =>
    a.event === b.event &&
    a.facing === b.facing &&
    tallyLine(a.tally) === tallyLine(b.tally) &&
    sameBoard(a.board, b.board);
  return (
    predicted.ending === 'lostFacing' ||
    predicted.snapshots.length !== right.snapshots.length ||
    predicted.snapshots.some((snapshot, index) => !isSame(snapshot, right.snapshots[index]))
  );
}
