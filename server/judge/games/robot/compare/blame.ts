import { type Board, positionOf, samePosition } from '../../../../core/board';
import { COMPASS } from '../../../../core/compass';
import { ROBOT } from '../../../../core/robot/items';
import { describeDifference, sameBoard } from '../../../compare/grids';
import type { Prediction, Snapshot } from '../mistakes/predict';
import { type ComplaintFault, findComplaintFault } from './complaints';
import type { Figure } from './counts';
import { lackingResult, showsLastBoard, showsSnapshot, trace, wrongFigure } from './logic';
import { pacedSnapshots } from './pace';
import { type Claim, facingsIn, type Line, type Reading } from './read';

/** The first command at which an output goes wrong. */
export interface Blame {
  /** The index of its snapshot. */
  readonly at: number;
  /** The first of the commands that it may be, where the program shows nothing between them. */
  readonly since?: number;
  readonly problem: string;
  readonly actual?: Board;
  /** Where the boards that show it belong to a later command. */
  readonly expected?: Board;
  readonly line?: Line;
  /** It is about where the game ends, and not about that command. */
  readonly isOfEnding?: boolean;
}

const FIGURES: Record<Figure, string> = {
  goldLeft: 'the gold left',
  goldPickedUp: 'the gold picked up',
  diamondsLeft: 'the diamonds left',
  diamondsPickedUp: 'the diamonds picked up',
  row: "the robot's row",
  column: "the robot's column",
};

const COMPLAINTS = {
  missing: {
    hitEdge: 'no error is reported for hitting the edge',
    unknownCommand: 'no error is reported for the unknown command',
  },
  needless: {
    hitEdge: 'an error is reported for a move that is allowed',
    unknownCommand: 'more commands are called unknown than there are',
  },
};

/** For each board, the snapshot that it stands for: by the program's pace, unless it is right at another. */
export function placesOf(prediction: Prediction, reading: Reading): readonly number[] {
  const paced = pacedSnapshots(prediction, reading.style.pace);
  const traced = trace(prediction, reading).snapshots;
  const isPaced = reading.boards.every(
    (board, index) =>
      index < paced.length && showsSnapshot(board, prediction.snapshots[paced[index]], reading),
  );
  const isRightAtAnotherPace =
    traced.length === reading.boards.length &&
    showsLastBoard(prediction, reading) &&
    paced.length !== traced.length;
  return !isPaced && isRightAtAnotherPace ? traced : paced;
}

/** The output must not bear the prediction out. */
export function findBlame(prediction: Prediction, reading: Reading): Blame {
  const places = placesOf(prediction, reading);
  const complaint = findComplaintFault(prediction.snapshots, reading);
  const inGame = [inBoards(prediction, reading, places), inFigures(prediction, reading, places)].flatMap(
    (blame) => blame ?? [],
  );
  const inWords = complaint && inComplaints(prediction, reading, places, complaint);
  const last = prediction.snapshots.length - 1;
  // A program that is on another cell has other errors to report.
  const [first] = [
    ...inGame,
    ...(inWords && (inGame.length === 0 || inWords.since === undefined) ? [inWords] : []),
  ].sort((a, b) => a.at - b.at);
  return first ?? { at: last, problem: 'the output does not get to the end of the game', isOfEnding: true };
}

/** Commands that change nothing cannot be what went wrong between two boards. */
function between({ snapshots }: Prediction, before: number, at: number): Pick<Blame, 'at' | 'since'> {
  const suspects = [...snapshots.keys()].filter(
    (index) => index > Math.max(before, 1) && index <= at && snapshots[index].event !== 'quit',
  );
  if (suspects.length === 0) return { at: snapshots[at].event === 'quit' && before < 1 ? 1 : at };
  return { at: suspects[suspects.length - 1], since: suspects.length > 1 ? suspects[0] : undefined };
}

function inBoards(prediction: Prediction, reading: Reading, places: readonly number[]): Blame | undefined {
  const { snapshots } = prediction;
  const { boards, isCut } = reading;
  const last = snapshots.length - 1;
  const index = boards.findIndex(
    (board, nth) => !showsSnapshot(board, snapshots[places[nth] ?? last], reading),
  );
  if (index < 0) {
    if (isCut || showsLastBoard(prediction, reading)) return undefined;
    const at = places[boards.length] ?? 1;
    const hasResults = snapshots[at - 1]?.event === 'pickedUp';
    if (hasResults)
      return {
        at: at - 1,
        actual: boards.at(-1),
        problem: 'the boards stop, but the game is not over',
        isOfEnding: true,
      };
    return { at, problem: at > 1 ? 'the output has no board for it' : 'no board shows the robot' };
  }

  const actual = boards[index];
  if (index >= places.length && index > 0)
    return { at: last, actual, problem: 'the game is over, but yours goes on', isOfEnding: true };
  const at = places[index] ?? 1;
  const expected = reading.style.drawsRobot ? snapshots[at].board : snapshots[at].items;
  const blame = {
    ...between(prediction, places[index - 1] ?? 0, at),
    actual,
    expected,
    problem: describeDifference(expected, actual),
  };
  return (blame.since === undefined ? ofTurn(prediction, reading, blame.at, actual) : undefined) ?? blame;
}

/** A wrong turn shows on the board only with the next move. */
function ofTurn({ snapshots }: Prediction, reading: Reading, at: number, actual: Board): Blame | undefined {
  const [before, move] = [snapshots[at - 1], snapshots[at]];
  if (move.command?.kind !== 'MOVE') return undefined;
  const boards = { actual, expected: move.board };
  const turns = [...snapshots.keys()].filter((index) => snapshots[index].command?.kind === 'ROTATE');
  const said = facingsIn(reading);
  const announced = [turns, turns.filter((index) => snapshots[index].event === 'rotated')].find(
    ({ length }) => length === said.length,
  );
  const nth =
    announced?.findIndex((index, each) => index < at && said[each] !== snapshots[index].facing) ?? -1;
  if (announced && nth >= 0) {
    const [right, wrong] = [snapshots[announced[nth]].facing, said[nth]];
    const yours = wrong === undefined ? 'does not' : `faces ${COMPASS[wrong].name}`;
    return {
      ...boards,
      at: announced[nth],
      problem: `the robot should face ${COMPASS[right].name}, and yours ${yours}, as command ${move.step} shows`,
    };
  }

  const lastMove = snapshots.findLastIndex(
    (snapshot, index) => index < at && snapshot.event === 'moved' && snapshot.command?.amount !== 0,
  );
  const untried = turns.filter((index) => index > lastMove && index < at);
  const index = actual.cells.indexOf(ROBOT);
  const hasBackedUp = snapshots
    .slice(0, at + 1)
    .some(({ command }) => command?.kind === 'MOVE' && command.amount < 0);
  if (
    announced ||
    untried.length === 0 ||
    !reading.style.walksStraight ||
    move.event !== 'moved' ||
    hasBackedUp ||
    index < 0
  )
    return undefined;
  const { row, column } = positionOf(actual, index);
  const way = COMPASS.find(
    ({ rowStep, columnStep }) =>
      rowStep === Math.sign(row - before.row) && columnStep === Math.sign(column - before.column),
  );
  const isShort =
    way === COMPASS[move.facing] || (samePosition({ row, column }, before) && move.command.amount !== 1);
  if (isShort) return undefined;
  return {
    ...boards,
    at: untried[untried.length - 1],
    since: untried.length > 1 ? untried[0] : undefined,
    problem: `the robot should face ${COMPASS[move.facing].name}, but command ${move.step} takes yours ${way?.name ?? 'nowhere'}`,
  };
}

function inFigures(prediction: Prediction, reading: Reading, places: readonly number[]): Blame | undefined {
  const { snapshots } = prediction;
  const last = snapshots.length - 1;
  const lacking = reading.isCut ? undefined : lackingResult(prediction, reading);
  const { stray } = trace(prediction, {
    ...reading,
    boards: reading.boards.slice(0, trace(prediction, reading).snapshots.length + 1),
  });
  if (typeof stray !== 'object' && !lacking) return undefined;

  // A line belongs to the board above it, to the one below, or to a command between them.
  const rangeOf = ({ line: { after = 0 } }: Claim): number[] =>
    [...snapshots.keys()].filter(
      (index) => index >= (places[after - 1] ?? (after > 0 ? last : 0)) && index <= (places[after] ?? last),
    );
  const isAbove = reading.claims[0]?.line.after === 0;
  const ownSnapshot = (claim: Claim): number => rangeOf(claim).at(isAbove ? -1 : 0) ?? last;
  const isStale = (claim: Claim): boolean =>
    !!wrongFigure(claim, snapshots[ownSnapshot(claim)]) &&
    claim.figures.some(([figure]) => figure === lacking);
  const claim =
    reading.claims.find((each) => rangeOf(each).every((index) => wrongFigure(each, snapshots[index]))) ??
    (typeof stray === 'object' ? stray : reading.claims.find(isStale));
  if (!claim) {
    const problem = `the results do not give ${FIGURES[lacking ?? 'goldPickedUp']}`;
    return { at: last, actual: reading.boards.at(-1), problem, isOfEnding: true };
  }

  const range = rangeOf(claim);
  const at = range.length > 2 ? range[range.length - 1] : ownSnapshot(claim);
  const [figure, value] = wrongFigure(claim, snapshots[at]) ?? claim.figures[0];
  const right = { ...snapshots[at].tally, ...snapshots[at] }[figure];
  return {
    at,
    actual: reading.boards.at(places.indexOf(at) < 0 ? Infinity : places.indexOf(at)),
    line: claim.line,
    problem: `${FIGURES[figure]} should be ${right}, and yours says ${value}`,
  };
}

function inComplaints(
  { snapshots }: Prediction,
  { boards }: Reading,
  places: readonly number[],
  { kind, about, lines }: ComplaintFault,
): Blame {
  const last = snapshots.length - 1;
  const mayBelongTo = ({ after }: Line, index: number): boolean =>
    after === undefined || (index >= (places[after - 1] ?? 0) && index <= (places[after] ?? last));
  const unclaimed = [...lines];
  const unreported = [...snapshots.keys()].filter((index) => {
    if (snapshots[index].event !== about) return false;
    const found = unclaimed.findIndex((line) => mayBelongTo(line, index));
    return found < 0 || unclaimed.splice(found, 1).length === 0;
  });

  const [line] = unclaimed;
  const mayBeMeant = ({ event }: Snapshot): boolean =>
    about === 'hitEdge' ? event === 'moved' : event !== 'map' && event !== 'placed';
  const near = [...snapshots.keys()].filter(
    (index) => line && mayBelongTo(line, index) && mayBeMeant(snapshots[index]),
  );
  // A report comes just before the next board, unless no command there can be meant.
  const suspects =
    kind === 'missing'
      ? unreported.slice(0, 1)
      : line?.after !== undefined && near.length <= 2
        ? near.slice(-1)
        : near;
  const at = suspects.at(-1) ?? last;
  const actual = boards.at(places.indexOf(at) < 0 ? Infinity : places.indexOf(at));
  return {
    at,
    since: suspects.length > 1 ? suspects[0] : undefined,
    problem: COMPLAINTS[kind][about],
    line: kind === 'needless' ? line : undefined,
    actual: actual && sameBoard(actual, snapshots[at].board) ? actual : undefined,
  };
}
