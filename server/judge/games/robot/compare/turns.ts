import { type Board, positionOf } from '../../../../core/board';
import { COMPASS } from '../../../../core/compass';
import { ROBOT } from '../../../../core/robot/items';
import type { Prediction, Snapshot } from '../mistakes/predict';
import { facingsIn, type Reading } from './read';

interface WrongTurn {
  readonly suspects: readonly number[];
  readonly problem: string;
}

/** A wrong turn shows on the board only with the next move. `suspects` are the commands that lead to the `actual` board. */
export function findWrongTurn(
  { snapshots }: Prediction,
  reading: Reading,
  suspects: readonly number[],
  actual: Board,
): WrongTurn | undefined {
  const moves = suspects.filter((index) => snapshots[index].command?.kind === 'MOVE');
  if (moves.length === 0) return undefined;
  const turns = [...snapshots.keys()].filter((index) => snapshots[index].command?.kind === 'ROTATE');
  const said = facingsIn(reading);
  const taken = turns.filter((index) => snapshots[index].event === 'rotated');
  const announced = [turns, taken].find(({ length }) => length > 0 && length === said.length);
  const nth =
    announced?.findIndex(
      (index, each) => index < moves[moves.length - 1] && said[each] !== snapshots[index].facing,
    ) ?? -1;
  if (announced && nth >= 0) {
    const { name } = COMPASS[snapshots[announced[nth]].facing];
    const yours = said[nth] === undefined ? 'names no direction' : `faces ${COMPASS[said[nth]].name}`;
    return { suspects: [announced[nth]], problem: `the robot should face ${name}, and yours ${yours}` };
  }

  const [at] = moves;
  const lastProof = snapshots.findLastIndex(
    (each, index) => index < at && each.event === 'moved' && each.command?.amount !== 0,
  );
  const untried = turns.filter((index) => index > lastProof && index < at);
  const hasBackedUp = snapshots
    .slice(0, at + 1)
    .some(({ command }) => command?.kind === 'MOVE' && command.amount < 0);
  if (announced || moves.length > 1 || untried.length === 0 || hasBackedUp || !reading.style.walksStraight)
    return undefined;
  const way = otherWay(snapshots[at - 1], snapshots[at], actual);
  const { facing, step } = snapshots[at];
  return way === undefined
    ? undefined
    : {
        suspects: untried,
        problem: `the robot should face ${COMPASS[facing].name}, but command ${step} takes yours ${way}`,
      };
}

/** Where a move has gone, if no mistake about its length or the edge can account for that. */
function otherWay(from: Snapshot, to: Snapshot, actual: Board): string | undefined {
  const index = actual.cells.indexOf(ROBOT);
  if (index < 0) return undefined;
  const { row, column } = positionOf(actual, index);
  const way = COMPASS.find(
    ({ rowStep, columnStep }) =>
      rowStep === Math.sign(row - from.row) && columnStep === Math.sign(column - from.column),
  );
  const turn = way ? (COMPASS.indexOf(way) - to.facing + COMPASS.length) % COMPASS.length : 0;
  const maySlide =
    to.event === 'hitEdge' && to.facing % 2 === 1 && (turn === 1 || turn === COMPASS.length - 1);
  if (way) return turn === 0 || maySlide ? undefined : way.name;
  const isClearOfEdges = [to.row, to.column].every(
    (at) => at > 0 && at < Math.min(actual.rows, actual.columns) - 1,
  );
  return isClearOfEdges && to.event === 'moved' ? 'nowhere' : undefined;
}
