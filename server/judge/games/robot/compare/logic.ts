import { type Board, cellIndex, positionOf } from '../../../../core/board';
import { BLANK, ROBOT } from '../../../../core/robot/items';
import { sameBoard } from '../../../compare/grids';
import type { Prediction, Snapshot } from '../mistakes/predict';
import { findComplaintFault } from './complaints';
import { ABOUT_ITEMS, type Figure } from './counts';
import { pacedSnapshots } from './pace';
import type { Claim, Line, Reading } from './read';

/** Something that an output says of the game: its nth board, or a line with figures. */
export type Sighting = number | Claim;

/** How far the sightings follow a game. */
export interface Trace {
  /** For each board that agrees, the index of the earliest snapshot that it can stand for. */
  readonly snapshots: readonly number[];
  /** The same, for the last sighting that agrees. */
  readonly reached: number;
  readonly stray?: Sighting;
}

/**
 * Whether the output bears out this game, whatever its words. A program may show a board when it likes, so each must
 * be right for some moment, in order; and it must get to the end.
 */
export function bearsOut(prediction: Prediction, reading: Reading): boolean {
  if (trace(prediction, reading).stray !== undefined || findComplaintFault(prediction.snapshots, reading))
    return false;
  return reading.isCut || (showsLastBoard(prediction, reading) && !lackingResult(prediction, reading));
}

export function sightingsOf({ boards, claims }: Reading): Sighting[] {
  const placeOf = (sighting: Sighting): number =>
    typeof sighting === 'number' ? sighting + 0.5 : (sighting.line.after ?? 0);
  return [...boards.keys(), ...claims].sort((a, b) => placeOf(a) - placeOf(b));
}

export function trace({ snapshots }: Prediction, reading: Reading): Trace {
  const matched: number[] = [];
  let reached = 0;
  for (const sighting of sightingsOf(reading)) {
    const isBoard = typeof sighting === 'number';
    const agrees = (at: number): boolean =>
      isBoard
        ? showsSnapshot(reading.boards[sighting], snapshots[at], reading) ||
          isOnTheWay(reading.boards[sighting], snapshots[at - 1], snapshots[at])
        : !wrongFigure(sighting, snapshots[at]);
    let at = reached;
    while (at < snapshots.length && !agrees(at)) at++;
    if (at === snapshots.length) return { snapshots: matched, reached, stray: sighting };
    reached = at;
    if (isBoard) matched.push(at);
  }
  return { snapshots: matched, reached };
}

export function wrongFigure(
  { figures }: Claim,
  { tally, row, column }: Snapshot,
): Claim['figures'][number] | undefined {
  const right = { ...tally, row, column };
  return figures.find(([figure, value]) => right[figure] !== value);
}

/** An item may be drawn over the robot that stands on it. */
export function showsSnapshot(board: Board, snapshot: Snapshot, { style }: Reading): boolean {
  const mayHideRobot = !style.drawsRobot || snapshot.items.cells[cellIndex(board, snapshot)] !== BLANK;
  return sameBoard(board, snapshot.board) || (mayHideRobot && sameBoard(board, snapshot.items));
}

/** Some programs show a board for each space of a move. */
export function isOnTheWay(board: Board, from: Snapshot | undefined, to: Snapshot): boolean {
  const index = board.cells.indexOf(ROBOT);
  if (!from || to.command?.kind !== 'MOVE' || index < 0) return false;
  const { row, column } = positionOf(board, index);
  const [down, across] = [to.row - from.row, to.column - from.column];
  const gone = Math.max(Math.abs(row - from.row), Math.abs(column - from.column));
  return (
    gone > 0 &&
    gone < Math.max(Math.abs(down), Math.abs(across)) &&
    row === from.row + gone * Math.sign(down) &&
    column === from.column + gone * Math.sign(across) &&
    sameBoard(board, { ...to.items, cells: to.items.cells.with(index, ROBOT) })
  );
}

/** The last board must be as late as the last command after which this program is known to show one. */
export function showsLastBoard(prediction: Prediction, reading: Reading): boolean {
  const last = reading.boards.at(-1);
  const due = Math.max(pacedSnapshots(prediction, reading.style.pace).at(-1) ?? 0, 1);
  return !!last && prediction.snapshots.slice(due).some((snapshot) => showsSnapshot(last, snapshot, reading));
}

/** A figure of the game's end that the output does not get to. A count of nothing may go unsaid. */
export function lackingResult(
  { snapshots }: Prediction,
  { claims, lines, style }: Reading,
): Figure | undefined {
  // A program that gives its results may have another sentence for some counts.
  const { givesResults } = style.counting;
  const isUnread = (line: Line): boolean =>
    ABOUT_ITEMS.test(line.text) &&
    !style.usualWordings.has(line.wording) &&
    !claims.some((claim) => claim.line.text === line.text);
  if (givesResults && lines.some(isUnread)) return undefined;

  const { tally, row, column } = snapshots[snapshots.length - 1];
  const { goldPickedUp, diamondsPickedUp } = tally;
  const hasMoved = row !== snapshots[0].row || column !== snapshots[0].column;
  const results = { goldPickedUp, diamondsPickedUp, ...(!style.drawsRobot && hasMoved && { row, column }) };
  const said = new Map(claims.flatMap(({ figures }) => figures));
  return (Object.entries(results) as [Figure, number][]).find(
    ([figure, value]) => (said.get(figure) ?? 0) !== value,
  )?.[0];
}
