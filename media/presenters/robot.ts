import { type Board, cellIndex, type Position, samePosition } from '../../server/core/board';
import { COMPASS } from '../../server/core/compass';
import type { RobotFileGame } from '../../server/core/game';
import { countWhile, lineEnd, lineStart } from '../../server/core/lines';
import { cellOffsets } from '../../server/core/robot/map';
import { describePose, resultsLine, stepMessage } from '../../server/core/robot/messages';
import type { RobotEvent, RobotReplay, RobotStep } from '../../server/core/robot/replay';
import { DEGREES_PER_FACING } from '../../server/core/robot/rules';
import type { Span } from '../../server/core/text';
import { type Figure, type Line, type Mark, type Scene, spriteOf } from '../canvas/scene';
import {
  between,
  ghostOf,
  isWithin,
  type Milestone,
  phase,
  type Presenter,
  type SceneOptions,
  type Thing,
} from './presenter';

const TRAIL = 200;

/** Why the engine skipped a command, for each way that it can. */
export const SKIPPED: Partial<Record<RobotEvent, string>> = {
  badMove: 'Skipped: MOVE takes a whole number, as in MOVE 2 or MOVE -1.',
  badRotate: 'Skipped: ROTATE takes degrees, as in ROTATE 90 or ROTATE -45.',
  badAngle: 'Skipped: the robot turns only by multiples of 45 degrees.',
  unknownCommand: 'Skipped: the commands are MOVE, ROTATE, PICKUP and QUIT.',
};

export class RobotPresenter implements Presenter {
  readonly grid: Board | undefined;
  readonly firstStep = 0;
  readonly lastFrame: number;
  readonly outcome: Presenter['outcome'];
  readonly milestones: Milestone[] = [];
  readonly replay: RobotReplay | undefined;
  /** Kept while no item goes, so that the ground is not painted again. */
  private items?: { readonly clearedCount: number; readonly board: Board };

  constructor(private readonly game: RobotFileGame) {
    const { replay } = game;
    this.replay = replay;
    this.grid = game.file.map.board;
    this.lastFrame = replay?.lastStep ?? 0;
    if (!replay) return;

    const results = resultsLine(replay.stepAt(this.lastFrame).tally);
    this.outcome = replay.ending
      ? {
          sprite: 'robot',
          line: results,
          detail: `Ends at step ${this.lastFrame}`,
          farewell: 'Thanks for playing',
        }
      : { sprite: 'robot', line: 'Your turn.', detail: 'Give the robot a command.' };
    for (let frame = 1; frame <= this.lastFrame; frame++) {
      const event = replay.eventAt(frame);
      if (event === 'pickedUp') this.milestones.push({ frame, kind: 'pickup', label: 'Pickup' });
      else if (event === 'hitEdge')
        this.milestones.push({ frame, kind: 'error', label: 'The robot hits the edge' });
      else if (SKIPPED[event]) this.milestones.push({ frame, kind: 'error', label: 'A command is skipped' });
    }
  }

  sceneAt(position: number, { trails, cursor }: SceneOptions): Scene | undefined {
    const { replay, grid } = this;
    if (!grid) return undefined;
    if (!replay)
      return { board: grid, figures: this.unplayedRobot(grid), marks: this.marks(cursor, this.focusAt(0)) };

    const frame = Math.ceil(position);
    const time = 1 - (frame - position);
    const [from, to] = [replay.stepAt(Math.max(0, frame - 1)), replay.stepAt(frame)];
    const part = phase(time, 0, 0.85);
    const place = between(from, to, part);
    const turn = to.event === 'rotated' ? (to.command!.amount % 360) / DEGREES_PER_FACING : 0;
    const board = this.itemsAt(replay, frame);

    const figures: Figure[] = [{ ...place, sprite: 'robot', facing: to.facing - turn * (1 - part) }];
    const below = spriteOf(board, board.cells[cellIndex(board, to)]);
    if (below && samePosition(place, to))
      figures.push({ sprite: below, row: to.row + 0.3, column: to.column - 0.32, scale: 0.45 });
    const taken = to.event === 'pickedUp' ? spriteOf(grid, grid.cells[cellIndex(grid, to)]) : undefined;
    if (taken)
      figures.push({
        sprite: taken,
        row: to.row + 0.3 - part * 0.65,
        column: to.column - 0.32,
        scale: 0.45 + Math.sin(part * Math.PI) * 0.3,
      });

    const lines: Line[] = [];
    if (trails === 'behind') lines.push(trailOf(replay, frame - TRAIL, frame - 1));
    if (trails === 'ahead') lines.push(trailOf(replay, frame, frame + TRAIL));
    if (to.moved > 0) lines.push({ kind: 'path', of: 'robot', points: [from, place] });
    const stop = part === 1 ? stopOf(to) : undefined;
    const burst = taken && { ...place, of: taken, progress: part };
    return { board, figures, lines, marks: [...this.marks(cursor, place), ...(stop ? [stop] : [])], burst };
  }

  describe(frame: number): string {
    const { replay } = this;
    if (!replay) return '';
    const state = replay.stepAt(frame);
    const pose = frame > 0 ? ` Robot at ${describePose(state)}.` : '';
    const results = frame === this.lastFrame && replay.ending ? ` ${resultsLine(state.tally)}` : '';
    return `Step ${frame}. ${stepMessage(replay, frame).slice(0, 300)}${pose}${results}`;
  }

  thingAt(frame: number, cell: Position): Thing | undefined {
    const { text, map, robot } = this.game.file;
    const place = this.focusAt(frame);
    if (robot && place && samePosition(place, cell)) return { name: 'robot', span: robot };
    const board = this.replay ? this.itemsAt(this.replay, frame) : map.board;
    const name = board && spriteOf(board, board.cells[cellIndex(board, cell)]);
    if (!name) return undefined;
    const start = cellOffsets(text, map.rows[cell.row])[cell.column];
    return { name, span: { start, end: start + 1 } };
  }

  focusAt(frame: number): Position | undefined {
    return this.replay?.stepAt(frame) ?? this.game.file.robot?.pose;
  }

  spanOf(frame: number): Span | undefined {
    const { commands } = this.game.file;
    return this.replay && frame > 0 && frame <= commands.length ? commands.at(frame - 1) : undefined;
  }

  frameOf(offset: number): number | undefined {
    const { text, commands } = this.game.file;
    const end = lineEnd(text, offset);
    const frame = countWhile(commands, ({ start }) => start <= end);
    return this.replay && frame > 0 && commands.at(frame - 1).start >= lineStart(text, offset)
      ? frame
      : undefined;
  }

  private itemsAt(replay: RobotReplay, frame: number): Board {
    const { clearedCount } = replay.stepAt(frame);
    if (this.items?.clearedCount !== clearedCount)
      this.items = { clearedCount, board: replay.itemsAt(frame) };
    return this.items.board;
  }

  private unplayedRobot(grid: Board): Figure[] {
    const { robot } = this.game.file;
    if (!robot) return [];
    const place = { row: robot.rowField.value, column: robot.columnField.value };
    if (robot.pose) return [{ ...robot.pose, sprite: 'robot' }];
    return Number.isNaN(place.row + place.column) ? [] : [ghostOf('robot', place, grid)];
  }

  private marks(cursor: number | undefined, robotPlace: Position | undefined): Mark[] {
    const { text, map, robot } = this.game.file;
    if (robot && robotPlace && isWithin(robot, cursor)) return [{ ...robotPlace, kind: 'selected' }];
    const row = map.rows.findIndex((span) => isWithin(span, cursor));
    if (row < 0) return [];
    const before = countWhile(cellOffsets(text, map.rows[row]), (offset) => offset < cursor!);
    return [{ row, column: Math.min(before, this.grid!.columns - 1), kind: 'selected' }];
  }
}

function trailOf(replay: RobotReplay, first: number, last: number): Line {
  const points: Position[] = [];
  for (let step = Math.max(0, first); step <= Math.min(last, replay.lastStep); step++)
    points.push(replay.stepAt(step));
  return { kind: 'trail', of: 'robot', points };
}

/** A cross on the edge that cut a move short, or beside a robot that skipped its command. */
function stopOf({ row, column, facing, event, command }: RobotStep): Mark | undefined {
  if (SKIPPED[event]) return { kind: 'stop', row, column, side: COMPASS[(facing + 3) % COMPASS.length] };
  if (event !== 'hitEdge') return undefined;
  const heading = command!.amount < 0 ? (facing + COMPASS.length / 2) % COMPASS.length : facing;
  return { kind: 'stop', row, column, side: COMPASS[heading] };
}
