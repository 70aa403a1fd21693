import type { Board, Position } from '../../server/core/board';
import { clamp } from '../../server/core/field';

export type Grid = Omit<Board, 'cells'>;

/** A canvas's size in CSS pixels, and the device pixels in each. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How far in the view is, and the point in its middle, in cells from the board's corner. */
export interface Camera extends Point {
  readonly zoom: number;
}

export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Viewport extends Box {
  readonly grid: Grid;
  /** The camera after it was kept on the board. */
  readonly camera: Camera;
  readonly cell: number;
  readonly corner: Point;
  /** The part of the canvas that the board covers. The labels stand outside it. */
  readonly visible: Rectangle;
}

export const FIT: Camera = { zoom: 1, x: 0, y: 0 };
export const DIGIT_WIDTH = 7;
const LABEL_HEIGHT = 24;
const MARGIN = 14;
const LARGEST_FITTED_CELL = 96;
const LARGEST_CELL = 160;

export function viewportOf(grid: Grid, box: Box, wanted: Camera): Viewport {
  const gutter = String(grid.rows).length * DIGIT_WIDTH + MARGIN;
  const width = Math.max(1, box.width - gutter - MARGIN);
  const height = Math.max(1, box.height - LABEL_HEIGHT - MARGIN);
  const fitted = Math.min(width / grid.columns, height / grid.rows, LARGEST_FITTED_CELL);
  const zoom = clamp(wanted.zoom, 1, LARGEST_CELL / fitted);
  // Whole device pixels keep the edges sharp. Tiny cells would lose too much to rounding.
  const pixels = fitted * zoom * box.ratio;
  const cell = (pixels >= 6 ? Math.floor(pixels + 1e-6) : pixels) / box.ratio;
  const snap = (length: number): number => Math.round(length * box.ratio) / box.ratio;
  const centre = (at: number, cells: number, room: number): number =>
    cells * cell <= room ? cells / 2 : clamp(at, room / cell / 2, cells - room / cell / 2);

  const camera = { zoom, x: centre(wanted.x, grid.columns, width), y: centre(wanted.y, grid.rows, height) };
  const corner = {
    x: snap(gutter + width / 2 - camera.x * cell),
    y: snap(LABEL_HEIGHT + height / 2 - camera.y * cell),
  };
  const visible = {
    left: Math.max(corner.x, gutter),
    top: Math.max(corner.y, LABEL_HEIGHT),
    right: Math.min(corner.x + grid.columns * cell, gutter + width),
    bottom: Math.min(corner.y + grid.rows * cell, LABEL_HEIGHT + height),
  };
  return { ...box, grid, camera, cell, corner, visible };
}

export function centreOf({ grid, cell, corner }: Viewport, { row, column }: Position): Point {
  return {
    x: corner.x + (column - grid.origin + 0.5) * cell,
    y: corner.y + (row - grid.origin + 0.5) * cell,
  };
}

export function covers({ visible }: Viewport, { x, y }: Point): boolean {
  return x >= visible.left && x < visible.right && y >= visible.top && y < visible.bottom;
}

export function keepOnGrid({ rows, columns, origin }: Grid, { row, column }: Position): Position {
  return { row: clamp(row, origin, origin + rows - 1), column: clamp(column, origin, origin + columns - 1) };
}

/** The cell under a point, or the nearest one. */
export function cellAt({ grid, cell, corner }: Viewport, { x, y }: Point): Position {
  const index = (length: number): number => Math.floor(length / cell) + grid.origin;
  return keepOnGrid(grid, { row: index(y - corner.y), column: index(x - corner.x) });
}

/** From the top left cell to the bottom right one. */
export interface CellRange {
  readonly first: Position;
  readonly last: Position;
}

export function visibleCells(viewport: Viewport): CellRange {
  const { left, top, right, bottom } = viewport.visible;
  return { first: cellAt(viewport, { x: left, y: top }), last: cellAt(viewport, { x: right, y: bottom }) };
}

export function panned({ camera, cell }: Viewport, by: Point): Camera {
  return { ...camera, x: camera.x - by.x / cell, y: camera.y - by.y / cell };
}

/** Zooms so that whatever is under `anchor` stays there. */
export function zoomed(viewport: Viewport, factor: number, anchor: Point): Camera {
  const { grid, camera, cell, corner } = viewport;
  const next = viewportOf(grid, viewport, { ...camera, zoom: camera.zoom * factor });
  const drift = (axis: keyof Point): number =>
    anchor[axis] - next.corner[axis] - ((anchor[axis] - corner[axis]) / cell) * next.cell;
  return panned(next, { x: drift('x'), y: drift('y') });
}

/** Turns to a cell that is out of view, and otherwise stays. */
export function showing(viewport: Viewport, position: Position): Camera {
  const { camera, grid } = viewport;
  if (covers(viewport, centreOf(viewport, position))) return camera;
  return { ...camera, x: position.column - grid.origin + 0.5, y: position.row - grid.origin + 0.5 };
}

/** Centres on a cell and makes it `size` pixels wide. */
export function closeUp({ camera, grid, cell }: Viewport, { row, column }: Position, size: number): Camera {
  return { zoom: (camera.zoom * size) / cell, x: column - grid.origin + 0.5, y: row - grid.origin + 0.5 };
}

/** How many cells lie between two labels that each need `room` pixels. */
export function labelStride(cell: number, room: number): number {
  return [1, 2, 5, 10, 20, 50, 100, 200, 500].find((stride) => stride * cell >= room) ?? 1000;
}
