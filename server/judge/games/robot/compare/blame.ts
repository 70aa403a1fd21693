import type { Board } from '../../../../core/board';
import { describeDifference } from '../../../compare/grids';
import type { Prediction, Snapshot } from '../mistakes/predict';
import { type ComplaintFault, findComplaintFault } from './complaints';
import type { Figure } from './counts';
import { isOnTheWay, lackingResult, showsLastBoard, showsSnapshot, trace, wrongFigure } from './logic';
import { pacedSnapshots } from './pace';
import type { Claim, Line, Reading } from './read';
import { findWrongTurn } from './turns';

/** The first command at which an output goes wrong. */
export interface Blame {
  /** The indexes of the snapshots that it may be. There are several where the program shows nothing between them. */
  readonly suspects: readonly number[];
  readonly problem: string;
  /** The index of the board that shows it. */
  readonly board?: number;
  readonly line?: Line;
  /** It is about where the game ends, and not about that command. */
  readonly isOfEnding?: boolean;
}

/** An output that does not bear a game out, with the snapshot that each of its boards stands for. */
interface Evidence {
  readonly prediction: Prediction;
  readonly reading: Reading;
  readonly places: readonly number[];
}

const FIGURES: Record<Figure, string> = {
  goldLeft: 'the gold left',
  goldPickedUp: 'the gold picked up',
  diamondsLeft: 'the diamonds left',
  diamondsPickedUp: 'the diamonds picked up',
  row: "the robot's row",
  column: "the robot's column",
};

const GOES_ON = 'the game is over, but yours goes on';

const COMPLAINTS = {
  missing: {
    hitEdge: 'no error is reported for hitting the edge',
    unknownCommand: 'no error is reported for the unknown command',
  },
  needless: {
    hitEdge: 'more errors about the edge are reported than there are moves into it',
    unknownCommand: 'more commands are called unknown than there are',
  },
};

/** For each board, the snapshot that it stands for: by the program's pace, unless it is right at another. */
export function placesOf(prediction: Prediction, reading: Reading): readonly number[] {
  const paced = pacedSnapshots(prediction, reading.style.pace);
  const { boards } = reading;
  const outOfPace = boards.findIndex(
    (board, nth) => nth >= paced.length || !showsSnapshot(board, prediction.snapshots[paced[nth]], reading),
  );
  if (outOfPace < 0 || paced.length === boards.length) return paced;

  const { snapshots: traced, reached, stray } = trace(prediction, reading);
  if (typeof stray === 'number' && stray > outOfPace)
    return reached + 1 < prediction.snapshots.length ? [...traced, reached + 1] : traced;
  return traced.length === boards.length && showsLastBoard(prediction, reading) ? traced : paced;
}

export function findBlame(prediction: Prediction, reading: Reading): Blame {
  const evidence = { prediction, reading, places: placesOf(prediction, reading) };
  const endOf = ({ suspects }: Blame): number => suspects[suspects.length - 1];
  const [inGame] = [inBoards(evidence), inFigures(evidence)]
    .flatMap((blame) => blame ?? [])
    .sort((a, b) => endOf(a) - endOf(b));

  const complaint = findComplaintFault(prediction.snapshots, reading);
  const inWords =
    complaint &&
    inComplaints({ ...evidence, places: pacedSnapshots(prediction, reading.style.pace) }, complaint);
  // A robot that has gone astray has other errors to report.
  const isEarlier = inWords && complaint.kind === 'missing' && inGame && endOf(inWords) < inGame.suspects[0];
  const unfinished = {
    suspects: [prediction.snapshots.length - 1],
    problem: 'the output does not get to the end of the game',
  };
  return (isEarlier ? inWords : inGame) ?? inWords ?? { ...unfinished, isOfEnding: true };
}

/** The commands after one snapshot and up to another, or those of them that are `likely`, if any are. */
function suspectsIn(
  { snapshots }: Prediction,
  after: number,
  upTo: number,
  ...likely: ((snapshot: Snapshot) => boolean)[]
): number[] {
  const all = [...snapshots.keys()].filter((index) => index > after && index <= upTo);
  const tests = [
    ...likely,
    ({ command }: Snapshot) => !!command && command.kind !== 'QUIT',
    ({ event }: Snapshot) => event === 'placed',
  ];
  return (
    tests.map((test) => all.filter((index) => test(snapshots[index]))).find(({ length }) => length > 0) ?? [
      upTo,
    ]
  );
}

/** A program that has started right in every probe is not suspected of starting wrong. */
function pastStart({ style }: Reading, after: number, upTo: number): number {
  return upTo > 1 && style.walksStraight ? Math.max(after, 1) : after;
}

function inBoards({ prediction, reading, places }: Evidence): Blame | undefined {
  const { snapshots } = prediction;
  const { boards, isCut, style } = reading;
  const last = snapshots.length - 1;
  const shows = (board: Board, at: number): boolean =>
    at <= last && showsSnapshot(board, snapshots[at], reading);
  const isPassing = (board: Board, nth: number): boolean =>
    places[nth] === places[nth + 1] &&
    nth < places.length &&
    isOnTheWay(board, snapshots[places[nth] - 1], snapshots[places[nth]]);
  const board = boards.findIndex((each, nth) => !shows(each, places[nth] ?? last) && !isPassing(each, nth));
  if (board < 0 && (isCut || showsLastBoard(prediction, reading))) return undefined;

  const traced = trace(prediction, reading);
  if (!isCut && boards.length < places.length && traced.stray === undefined && traced.reached > 0) {
    let at = traced.reached;
    while (shows(boards[boards.length - 1], at + 1) && places[boards.length] > at + 1) at++;
    const problem = 'the output stops showing the game, which is not over';
    return { suspects: [at], board: boards.length - 1, problem, isOfEnding: true };
  }
  if (board < 0) return { suspects: [1], board: boards.length - 1, problem: 'no board shows the robot' };
  if (board > 0 && (board >= places.length || places[board - 1] === last))
    return { suspects: [last], board, problem: GOES_ON, isOfEnding: true };

  const at = places[board] ?? 1;
  const suspects = suspectsIn(prediction, pastStart(reading, places[board - 1] ?? 0, at), at);
  const problem = describeDifference(
    style.drawsRobot ? snapshots[at].board : snapshots[at].items,
    boards[board],
  );
  return { suspects, board, problem, ...findWrongTurn(prediction, reading, suspects, boards[board]) };
}

function inFigures({ prediction, reading, places }: Evidence): Blame | undefined {
  const { snapshots } = prediction;
  const last = snapshots.length - 1;
  const lacking = reading.isCut ? undefined : lackingResult(prediction, reading);
  const { stray } = trace(prediction, reading);
  if (typeof stray !== 'object' && !lacking) return undefined;

  // A line belongs to the board above it, to the one below, or to a command between them.
  const rangeOf = ({ line: { after = 0 } }: Claim): number[] =>
    [...snapshots.keys()].slice(after === 0 ? 0 : (places[after - 1] ?? last), (places[after] ?? last) + 1);
  const placeOf = (claim: Claim): number => {
    const alike = reading.claims.filter(({ line }) => line.wording === claim.line.wording);
    const isUnderEachBoard = alike.length >= reading.boards.length && alike[0].line.after === 1;
    return rangeOf(claim).at(isUnderEachBoard ? 0 : -1) ?? last;
  };
  const isStale = (claim: Claim): boolean => wrongFigure(claim, snapshots[placeOf(claim)])?.[0] === lacking;
  const claim =
    reading.claims.find((each) => rangeOf(each).every((index) => wrongFigure(each, snapshots[index]))) ??
    (typeof stray === 'object' ? stray : reading.claims.find(isStale));
  const wrong = claim && wrongFigure(claim, snapshots[placeOf(claim)]);
  if (!claim || !wrong)
    return (
      lacking && {
        suspects: [last],
        problem: `the results do not give ${FIGURES[lacking]}`,
        isOfEnding: true,
      }
    );

  const [figure, value] = wrong;
  const at = placeOf(claim);
  const earlier = reading.claims
    .slice(0, reading.claims.indexOf(claim))
    .findLast(({ figures }) => figures.some(([each]) => each === figure));
  const kind = figure === 'row' || figure === 'column' ? 'MOVE' : 'PICKUP';
  const right = { ...snapshots[at].tally, ...snapshots[at] }[figure];
  return {
    suspects: suspectsIn(
      prediction,
      pastStart(reading, earlier ? placeOf(earlier) : 0, at),
      at,
      ({ command }) => command?.kind === kind,
    ),
    line: claim.line,
    problem: `${FIGURES[figure]} should be ${right}, and yours says ${value}`,
  };
}

function inComplaints(
  { prediction, reading: { boards }, places }: Evidence,
  { kind, about, lines }: ComplaintFault,
): Blame {
  const { snapshots } = prediction;
  const last = snapshots.length - 1;
  const mayBelongTo = ({ after }: Line, index: number): boolean =>
    after === undefined ||
    (index >= (after === 0 ? 0 : (places[after - 1] ?? last)) && index <= (places[after] ?? last));
  const due = [...snapshots.keys()].filter((index) => snapshots[index].event === about);
  const spare = [...lines];
  const unreported = due.filter((index) => {
    const found = spare.findIndex((line) => mayBelongTo(line, index));
    return found < 0 || spare.splice(found, 1).length === 0;
  });
  const problem = COMPLAINTS[kind][about];
  const isPlaced = lines.every(({ after }) => after !== undefined);
  if (kind === 'missing') return { suspects: isPlaced ? unreported.slice(0, 1) : due, problem };

  const [line] = spare;
  if (about === 'hitEdge' && (line?.after ?? 0) > places.indexOf(last) && places.includes(last))
    return { suspects: [last], problem: GOES_ON, line, isOfEnding: true };
  // One report too many comes with a board too many, which puts the lines after it out of step.
  const upTo = line?.after === undefined ? last : (places[line.after] ?? last);
  const after =
    line?.after === undefined || boards.length > places.length ? 1 : (places[line.after - 1] ?? 1);
  const isLikely = ({ event }: Snapshot): boolean => event === (about === 'hitEdge' ? 'moved' : about);
  // Some programs print an error under the board that it belongs to.
  const isUnder = !snapshots.slice(after + 1, upTo + 1).some(isLikely) && isLikely(snapshots[after]);
  return { suspects: isUnder ? [after] : suspectsIn(prediction, after, upTo, isLikely), problem, line };
}
