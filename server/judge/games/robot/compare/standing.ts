import { ROBOT } from '../../../../core/robot/items';
import type { Case, Difference, Standing } from '../../../assignment';
import { sameBoard } from '../../../compare/grids';
import type { Prediction, Snapshot } from '../mistakes/predict';
import { placesOf } from './blame';
import { bearsOut, showsSnapshot } from './logic';
import type { Reading } from './read';

const SETTING_UP = ['opening', 'allocating', 'showing', 'loading', 'starting'];
const COMMANDS = {
  MOVE: 'moving',
  ROTATE: 'rotating',
  PICKUP: 'picking',
  QUIT: 'playing',
  unknown: 'playing',
};

export function standingOf(
  test: Case,
  prediction: Prediction,
  reading: Reading,
  difference: Difference | undefined,
): Standing {
  const { snapshots } = prediction;
  const isWhole = !difference && (!reading.isCut || bearsOut(prediction, { ...reading, isCut: false }));
  const step = isWhole
    ? Infinity
    : (difference?.step ?? placesOf(prediction, reading)[reading.boards.length - 1] ?? 0);
  const commands = snapshots.slice(2);
  const skillOf = ({ command }: Snapshot): string => COMMANDS[command?.kind ?? 'QUIT'];
  const later = isWhole ? [] : [...commands.filter((each) => each.step >= step).map(skillOf), 'playing'];
  const pending = difference?.cause === 'ending' ? ['playing', ...later] : later;

  if (test.stdin !== undefined)
    return isWhole ? { shown: ['interactive'], pending } : { shown: [], pending: ['interactive'] };
  if (step === 0) {
    const right = settingUpShown(snapshots, reading);
    return {
      shown: [...SETTING_UP.slice(0, right), ...(right > 1 ? ['freeing'] : [])],
      pending: [...SETTING_UP.slice(right), ...pending, ...(right > 1 ? [] : ['freeing'])],
    };
  }

  // A command that changes nothing is no proof of anything, and a turn has its proof in the move after it.
  const done = reading.style.runsCommands ? commands.filter((each) => each.step < step) : [];
  const lastMove = done.findLastIndex(({ event }) => event === 'moved' || event === 'hitEdge');
  const proved = done.filter(({ event, command }, index) =>
    command?.kind === 'ROTATE' ? index < lastMove : event !== 'foundNothing' && command?.amount !== 0,
  );
  return {
    shown: [
      ...SETTING_UP,
      ...proved.map(skillOf),
      ...(isWhole && proved.length > 0 ? ['playing'] : []),
      'freeing',
    ],
    pending,
  };
}

/** How many of the first skills an output shows that goes wrong before its first command. */
function settingUpShown([map, placed]: readonly Snapshot[], reading: Reading): number {
  const { boards, style } = reading;
  const first = boards.at(0);
  if (!first) return Number(style.opensFile);
  if (first.rows !== map.board.rows || first.columns !== map.board.columns)
    return SETTING_UP.indexOf('showing');
  const items = {
    ...first,
    cells: first.cells.map((cell, index) => (cell === ROBOT ? map.board.cells[index] : cell)),
  };
  const isRobotWrong =
    sameBoard(items, map.board) && !boards.some((board) => showsSnapshot(board, placed, reading));
  return SETTING_UP.indexOf(isRobotWrong ? 'starting' : 'loading');
}
