import { type Board, cellIndex } from '../../server/core/board';
import { type Brush, fill, outline, stamp, write, writeSymbol } from './brush';
import { drawDots } from './dots';
import { blankOf, isMap, spriteOf } from './scene';
import { type CellRange, centreOf, DIGIT_WIDTH, keepOnGrid, labelStride, visibleCells } from './viewport';

/** Below this many CSS pixels a sprite is a smudge, and a dot of its colour says more. */
const SMALLEST_SPRITE = 6;

/** Draws a plain frame: the cells, what stands on them, and the labels. */
export function drawGround(brush: Brush, board: Board, cells = visibleCells(brush.viewport)): void {
  const { context, theme, viewport } = brush;
  const { left, top, right, bottom } = viewport.visible;
  const traceEdge = (): void => {
    context.beginPath();
    context.roundRect(left, top, right - left, bottom - top, Math.min(8, viewport.cell / 5));
  };

  context.fillStyle = theme.background;
  context.fillRect(0, 0, viewport.width, viewport.height);
  context.save();
  traceEdge();
  context.clip();
  if (!theme.highContrast) fill(brush, (isMap(board) ? theme.floor : theme.meadow)[0]);
  if (viewport.cell < SMALLEST_SPRITE) {
    drawDots(brush, board);
  } else {
    drawSquares(brush, board, cells);
    drawContents(brush, board, cells);
  }
  context.restore();
  traceEdge();
  outline(brush, theme.highContrast ? theme.foreground : (isMap(board) ? theme.floor : theme.meadow)[0], 1.5);
  drawLabels(brush, board);
}

/** Draws over a frame that shows `before`, and only where it differs: a keystroke seldom changes two cells. */
export function redrawGround(brush: Brush, before: Board, board: Board): void {
  const { context, viewport } = brush;
  if (viewport.cell < SMALLEST_SPRITE) return drawGround(brush, board);
  const changed = changedCells(before, board, visibleCells(viewport));
  if (!changed) return;

  // A character can lean into the next cell.
  const { first, last } = widened(board, changed);
  const [from, to] = [centreOf(viewport, first), centreOf(viewport, last)];
  const { cell } = viewport;
  context.beginPath();
  context.rect(from.x - cell / 2, from.y - cell / 2, to.x - from.x + cell, to.y - from.y + cell);
  context.clip();
  drawGround(brush, board, widened(board, { first, last }));
}

function widened(board: Board, { first, last }: CellRange): CellRange {
  return {
    first: keepOnGrid(board, { row: first.row - 1, column: first.column - 1 }),
    last: keepOnGrid(board, { row: last.row + 1, column: last.column + 1 }),
  };
}

function changedCells(before: Board, after: Board, { first, last }: CellRange): CellRange | undefined {
  let [top, left, bottom, right] = [Infinity, Infinity, -1, -1];
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const index = cellIndex(after, { row, column });
      if (before.cells[index] === after.cells[index]) continue;
      [top, left, bottom, right] = [Math.min(top, row), Math.min(left, column), row, Math.max(right, column)];
    }
  }
  return bottom < 0 ? undefined : { first: { row: top, column: left }, last: { row: bottom, column: right } };
}

function drawSquares(brush: Brush, board: Board, { first, last }: CellRange): void {
  const { context, theme, viewport } = brush;
  const { cell } = viewport;
  context.beginPath();
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column + ((row + first.column) % 2); column <= last.column; column += 2) {
      const { x, y } = centreOf(viewport, { row, column });
      context.rect(x - cell / 2, y - cell / 2, cell, cell);
    }
  }
  // The edges of every other square are all the lines of the grid.
  if (theme.highContrast) outline(brush, '#80808080', 1);
  else fill(brush, (isMap(board) ? theme.floor : theme.meadow)[1]);
}

function drawContents(brush: Brush, board: Board, { first, last }: CellRange): void {
  const { theme, viewport, letters } = brush;
  const blank = blankOf(board);
  // Bushes fill their cells, so that a row of them reads as a hedge. An item must fit under the robot.
  const size = viewport.cell * (letters ? 0.9 : isMap(board) && viewport.cell > 16 ? 0.78 : 0.98);
  const showsBlanks = letters && viewport.cell >= 10;
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const code = board.cells[cellIndex(board, { row, column })];
      if (code === blank && !showsBlanks) continue;
      const at = centreOf(viewport, { row, column });
      const sprite = spriteOf(board, code);
      const colour = code === blank ? theme.muted : theme.foreground;
      if (sprite) stamp(brush, sprite, at, size);
      else writeSymbol(brush, String.fromCharCode(code), at, size, colour);
    }
  }
}

function drawLabels(brush: Brush, board: Board): void {
  const { context, theme, viewport } = brush;
  const { cell, visible } = viewport;
  const { first, last } = visibleCells(viewport);
  const font = `11px ${theme.font}`;
  const labelled = (index: number, stride: number): boolean =>
    index % stride === 0 || (index === board.origin && stride > 2);

  const columnStride = labelStride(cell, String(last.column).length * DIGIT_WIDTH + 8);
  for (let column = first.column; column <= last.column; column++) {
    const { x } = centreOf(viewport, { row: first.row, column });
    if (!labelled(column, columnStride) || x < visible.left || x > visible.right) continue;
    write(brush, String(column), { x, y: visible.top - 10 }, font, theme.muted);
  }
  context.textAlign = 'right';
  const rowStride = labelStride(cell, 16);
  for (let row = first.row; row <= last.row; row++) {
    const { y } = centreOf(viewport, { row, column: first.column });
    if (!labelled(row, rowStride) || y < visible.top || y > visible.bottom) continue;
    write(brush, String(row), { x: visible.left - 7, y }, font, theme.muted);
  }
  context.textAlign = 'center';
}
