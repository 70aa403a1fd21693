import { clamp } from '../../server/core/field';
import { type Brush, circle, fill, offset, outline, square, write } from './brush';
import type { Line, Mark, Option } from './scene';
import { centreOf, type Point } from './viewport';

/** Below this the distances would be unreadable on the board; the card beside it has them too. */
const SMALLEST_CELL_WITH_TEXT = 30;

export function drawLine(brush: Brush, { kind, of, points }: Line): void {
  const { context, theme, viewport } = brush;
  if (points.length < 2) return;
  const width = clamp(viewport.cell * 0.1, 1.5, 4.5);
  const path = points.map((point) => centreOf(viewport, point));
  context.beginPath();
  for (const { x, y } of path) context.lineTo(x, y);
  if (kind === 'trail') {
    // The rabbit's trail is dotted and a fox's is dashed, so that they differ by more than colour.
    context.globalAlpha = theme.highContrast ? 1 : 0.7;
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
  if (mark.side) {
    const reach = Math.max(viewport.cell / 2, 13);
    const beside = offset(at, mark.side.columnStep * reach, mark.side.rowStep * reach);
    return drawStop(brush, beside, clamp(viewport.cell * 0.15, 6, 10));
  }
  const side = Math.max(viewport.cell - 2, 12);
  if (mark.kind === 'selected') circle(brush, at, Math.max(side * 0.52, 11));
  else square(brush, at, side);
  if (mark.kind === 'cursor') return outline(brush, theme.foreground, 2, [5, 4]);
  const colour = mark.kind === 'wrong' ? theme.error : theme.accent;
  fill(brush, colour, 0.14);
  outline(brush, colour, 2);
  if (mark.kind === 'wrong' && side >= 20)
    drawStop(brush, offset(at, side * 0.42, -side * 0.42), clamp(side * 0.14, 5, 9));
}

/** A free cell is covered by its distance. A taken one keeps its sprite, and wears the distance as a tag. */
export function drawOption(brush: Brush, option: Option): void {
  const { context, theme, viewport } = brush;
  const { cell } = viewport;
  const { chosen, blocker, isTaken, distance } = option;
  const at = centreOf(viewport, option);
  const side = cell * 0.92;
  const hasRoom = cell >= SMALLEST_CELL_WITH_TEXT;
  square(brush, at, side);
  if (hasRoom) fill(brush, theme.background, isTaken ? 0.25 : 0.9);
  if (chosen) fill(brush, theme.accent, hasRoom ? 0.22 : 0.5);
  context.globalAlpha = chosen ? 1 : 0.7;
  outline(brush, chosen ? theme.accent : theme.muted, chosen ? 2.5 : 1, blocker ? [3, 3] : []);
  context.globalAlpha = 1;
  if (!hasRoom) return;

  const small = clamp(cell * 0.19, 9, 13);
  const tag = (text: string, middle: Point): void => {
    const width = (text.length * 0.55 + 0.6) * small;
    context.beginPath();
    context.roundRect(middle.x - width / 2, middle.y - small * 0.62, width, small * 1.2, small * 0.5);
    if (isTaken) fill(brush, theme.background, 0.9);
    write(brush, text, middle, `${small}px ${theme.font}`, theme.foreground);
  };
  const inset = side / 2 - small * 0.8;
  tag(String(option.order), offset(at, -inset, -inset));
  if (chosen) tag('✓', offset(at, inset, -inset));
  if (isTaken) return tag(distance, offset(at, 0, inset));
  const font = `${chosen ? 'bold' : ''} ${clamp(cell * 0.26, 10, 20)}px ${theme.font}`;
  write(brush, distance, offset(at, 0, side * 0.08), font, theme.foreground);
}
