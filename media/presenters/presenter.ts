import type { Position, Size } from '../../server/core/board';
import { clamp } from '../../server/core/field';
import { type Span, touches } from '../../server/core/text';
import type { Figure, Scene, Sprite } from '../canvas/scene';
import type { Grid } from '../canvas/viewport';

/** Something that the slider marks. */
export interface Milestone {
  readonly frame: number;
  readonly kind: 'pickup' | 'error' | 'loop' | 'end' | 'difference';
  readonly label: string;
}

export interface SceneOptions {
  /** `ahead` draws the paths that are still to come. */
  readonly trails: 'none' | 'behind' | 'ahead';
  /** The actor whose next move is laid out. */
  readonly explained?: number;
  /** Where the editor's cursor is. */
  readonly cursor?: number;
  readonly playing?: boolean;
}

export interface Thing {
  readonly name: string;
  /** Where the file puts it on the board. */
  readonly span: Span;
  /** Set for the rabbit and the foxes. */
  readonly actor?: number;
}

/**
 * A game as the panel presents it, with or without a replay. Frames count from 0 in both games,
 * and a frame's step is `firstStep` more.
 */
export interface Presenter {
  readonly grid: Grid | undefined;
  readonly firstStep: number;
  readonly lastFrame: number;
  readonly outcome?: {
    readonly sprite: Sprite;
    readonly line: string;
    readonly detail?: string;
    /** Takes the detail's place at the last frame. */
    readonly farewell?: string;
  };
  readonly milestones: readonly Milestone[];
  /** A fraction lies between two frames. */
  sceneAt(position: number, options: SceneOptions): Scene | undefined;
  /** Says so where the picture is not the step itself. */
  captionAt?(frame: number, explained?: number): string | undefined;
  /** For screen readers. */
  describe(frame: number): string;
  /** What the picture has on a cell. */
  thingAt(frame: number, cell: Position, explained?: number): Thing | undefined;
  /** What a zoomed view keeps in sight. */
  focusAt(frame: number, actor?: number): Position | undefined;
  /** The command that leads to a frame, and the other way round. */
  spanOf?(frame: number): Span | undefined;
  frameOf?(offset: number): number | undefined;
}

export const NO_PRESENTER: Presenter = {
  grid: undefined,
  firstStep: 0,
  lastFrame: 0,
  milestones: [],
  sceneAt: () => undefined,
  describe: () => '',
  thingAt: () => undefined,
  focusAt: () => undefined,
};

/** Eases from 0 to 1 while `time` goes from `start` to `end`. */
export function phase(time: number, start: number, end: number): number {
  const part = clamp((time - start) / (end - start), 0, 1);
  return part * part * (3 - 2 * part);
}

export function between(from: Position, to: Position, part: number): Position {
  return {
    row: from.row + (to.row - from.row) * part,
    column: from.column + (to.column - from.column) * part,
  };
}

/** A skipped entry: in a corner of its cell, or on the edge that it is beyond. */
export function ghostOf(sprite: Sprite, { row, column }: Position, grid: Size & { origin: number }): Figure {
  const place = (at: number, length: number): number =>
    clamp(at - 0.22, grid.origin - 0.42, grid.origin + length - 0.58);
  return { sprite, ghost: true, row: place(row, grid.rows), column: place(column, grid.columns) };
}

export function isWithin(span: Span, offset: number | undefined): boolean {
  return offset !== undefined && touches(span, offset);
}
