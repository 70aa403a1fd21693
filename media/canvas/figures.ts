import { clamp } from '../../server/core/field';
import { type Brush, circle, fill, offset, outline, stamp, write } from './brush';
import type { Burst, Figure, Sprite } from './scene';
import { centreOf, type Point } from './viewport';

/** An actor never shrinks below this, so that it can be found on the largest board. */
const SMALLEST_ACTOR = 16;
/** Foxes crowd together, while the robot's facing and the end of a chase must be plain to see. */
const SMALLEST: Partial<Record<Sprite, number>> = { fox: 12, robot: 24, escape: 28, catch: 28 };

export function drawFigure(brush: Brush, figure: Figure): void {
  const { context, viewport } = brush;
  const at = centreOf(viewport, figure);
  const size = Math.max(viewport.cell * 0.9, SMALLEST[figure.sprite] ?? SMALLEST_ACTOR);
  if (figure.ghost) {
    drawGhost(brush, figure, at, clamp(size * 0.5, 12, 32));
  } else if (figure.facing !== undefined) {
    drawPointer(brush, at, size, figure.facing);
    stamp(brush, figure.sprite, offset(at, 0, brush.letters ? 0 : -size * 0.02), size * 0.8, figure.scale);
  } else {
    if (figure.sprite === 'rabbit' && viewport.cell < SMALLEST_ACTOR && !brush.letters) {
      // So small a white rabbit would be lost on a light ground.
      circle(brush, at, size * 0.6);
      fill(brush, '#b5306b');
    } else if (brush.letters) {
      // Hides the character of the cell below.
      circle(brush, at, viewport.cell * 0.38 * (figure.scale ?? 1));
      fill(brush, brush.theme.background);
    }
    stamp(brush, figure.sprite, at, size, figure.scale);
  }
  if (figure.number) drawNumber(brush, figure.number, at, size);
  context.globalAlpha = 1;
}

function drawGhost(brush: Brush, { sprite }: Figure, at: Point, size: number): void {
  circle(brush, at, size * 0.62);
  fill(brush, brush.theme.background, 0.7);
  outline(brush, brush.theme.foreground, 1.25, [3, 3]);
  brush.context.globalAlpha = 0.65;
  stamp(brush, sprite, at, size * 0.9);
}

/** A disc with a beak that points where the robot faces. */
function drawPointer(brush: Brush, at: Point, size: number, facing: number): void {
  const { context, theme } = brush;
  const angle = ((facing - 2) * Math.PI) / 4;
  const beak = (inner: boolean): void => {
    context.beginPath();
    context.arc(at.x, at.y, size * 0.51, angle + 0.45, angle - 0.45, inner);
    context.lineTo(at.x + Math.cos(angle) * size * 0.76, at.y + Math.sin(angle) * size * 0.76);
    context.closePath();
  };
  beak(false);
  fill(brush, theme.background);
  fill(brush, theme.ink.robot, 0.16);
  outline(brush, theme.ink.robot, clamp(size * 0.03, 1, 2.5));
  beak(true);
  fill(brush, theme.ink.robot);
}

function drawNumber(brush: Brush, number: number, at: Point, size: number): void {
  const radius = clamp(size * 0.17, 5, 10.5);
  const corner = offset(at, size * 0.5 - radius * 0.5, size * 0.5 - radius * 0.6);
  circle(brush, corner, radius);
  fill(brush, '#4a1d0b');
  outline(brush, '#fff6ea', radius < 7 ? 0.6 : 1.2);
  const font = `bold ${radius * (number > 9 ? 1.25 : 1.4)}px ${brush.theme.font}`;
  write(brush, String(number), offset(corner, 0, radius * 0.08), font, '#fff');
}

export function drawBurst(brush: Brush, burst: Burst): void {
  const { context, theme, viewport } = brush;
  const { x, y } = centreOf(viewport, burst);
  const size = Math.max(viewport.cell, SMALLEST_ACTOR * 2);
  const radius = size * (0.3 + 0.4 * burst.progress);
  circle(brush, { x, y }, radius * 0.85);
  fill(brush, theme.ink[burst.of], 0.2 * burst.progress);
  context.beginPath();
  for (let ray = 0; ray < 12; ray++) {
    const angle = (ray * Math.PI) / 6;
    const reach = radius + size * (ray % 2 ? 0.07 : 0.15) * burst.progress;
    context.moveTo(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius);
    context.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  }
  outline(brush, theme.ink[burst.of], clamp(size * 0.05, 1.5, 4));
}
