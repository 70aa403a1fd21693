import { clamp } from '../../server/core/field';
import { type Brush, circle, fill, offset, outline, square, write } from './brush';
import type { Line, Mark, Option } from './scene';
import { centreOf, type Point } from './viewport';

/** Below this the distances would be unreadable on the board; the card beside it has them too. */
const SMALLEST_CELL_WITH_TEXT = 30;

export function drawLine(brush: Brush, { kind, of, points }: Line): void {
  const { context, theme, viewport } = brush;
  if (points.length < 2) return;
  const width = clamp(viewport.cell * 0.07, 1.25, 4.5);
  const path = points.map((point) => centreOf(viewport, point));
  context.beginPath();
  for (const { x, y } of path) context.lineTo(x, y);
  if (kind === 'trail') {
    // The rabbit's trail is dotted and a fox's is dashed, so that they differ by more than colour.
    context.globalAlpha = theme.highContrast ? 1 : 0.6;
    outline(brush, theme.ink[of], of === 'fox' ? width * 0.7 : width, [
      of === 'fox' ? width * 1.6 : 0,
      width * 2.2,
    ]);
    context.globalAlpha = 1;
  } else {
    outline(brush, theme.ink[of], width * 1.2);
    circle(brush, path[0], width * 1.8);
    fill(brush, theme.ink[of]);
  }
}

function drawStop(brush: Brush, at: Point, radius: number): void {
  circle(brush, at, radius);
  fill(brush, brush.theme.error);
  cross(brush, at, radius * 0.4);
  outline(brush, brush.theme.background, radius * 0.25);
}

function cross({ context }: Brush, { x, y }: Point, reach: number): void {
  context.beginPath();
  context.moveTo(x - reach, y - reach);
  context.lineTo(x + reach, y + reach);
  context.moveTo(x + reach, y - reach);
  context.lineTo(x - reach, y + reach);
}

export function drawMark(brush: Brush, mark: Mark): void {
  const { theme, viewport } = brush;
  const at = centreOf(viewport, mark);
  if (mark.kind === 'stop') return drawStop(brush, at, clamp(viewport.cell * 0.17, 6, 12));
  const side = Math.max(viewport.cell - 2, 12);
  square(brush, at, side);
  if (mark.kind === 'cursor') return outline(brush, theme.foreground, 2, [5, 4]);
  const colour = mark.kind === 'differs' ? theme.error : theme.accent;
  fill(brush, colour, 0.14);
  outline(brush, colour, 2);
  if (mark.kind === 'differs' && side >= 20)
    drawStop(brush, offset(at, side * 0.42, -side * 0.42), clamp(side * 0.14, 5, 9));
}

export function drawOption(brush: Brush, option: Option): void {
  const { context, theme, viewport } = brush;
  const { cell } = viewport;
  const at = centreOf(viewport, option);
  const side = cell * 0.92;
  square(brush, at, side);
  if (cell < SMALLEST_CELL_WITH_TEXT) {
    if (option.chosen) fill(brush, theme.accent, 0.5);
    return outline(brush, option.chosen ? theme.accent : theme.muted, option.chosen ? 2 : 0.75);
  }
  fill(brush, theme.background, option.blocker ? 0.6 : 0.78);
  if (option.chosen) fill(brush, theme.accent, 0.25);
  context.globalAlpha = option.chosen ? 1 : 0.7;
  outline(
    brush,
    option.chosen ? theme.accent : theme.muted,
    option.chosen ? 2.5 : 1,
    option.blocker ? [3, 3] : [],
  );
  context.globalAlpha = 1;

  const small = `${clamp(cell * 0.19, 8, 13)}px ${theme.font}`;
  const large = `${option.chosen ? 'bold' : ''} ${clamp(cell * 0.27, 10, 20)}px ${theme.font}`;
  write(brush, String(option.order), offset(at, -side * 0.33, -side * 0.31), small, theme.muted);
  if (option.chosen) write(brush, '✓', offset(at, side * 0.3, -side * 0.3), small, theme.foreground);
  write(
    brush,
    option.distance,
    offset(at, 0, option.blocker ? 0 : side * 0.06),
    large,
    option.blocker ? theme.muted : theme.foreground,
  );
  if (option.blocker) write(brush, option.blocker, offset(at, 0, side * 0.31), small, theme.foreground);
}
