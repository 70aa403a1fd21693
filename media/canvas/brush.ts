import { type Sprite, SYMBOLS } from './scene';
import { bitmapOf } from './sprites';
import type { Theme } from './theme';
import type { Point, Viewport } from './viewport';

export interface Look {
  readonly theme: Theme;
  /** The handout's characters in place of sprites. */
  readonly letters: boolean;
}

/** What every drawing function needs. The context is scaled to CSS pixels. */
export interface Brush extends Look {
  readonly context: CanvasRenderingContext2D;
  readonly viewport: Viewport;
}

export function write({ context }: Brush, text: string, { x, y }: Point, font: string, colour: string): void {
  context.font = font;
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

export function writeSymbol(brush: Brush, symbol: string, at: Point, size: number, colour: string): void {
  write(brush, symbol, at, `bold ${Math.max(8, size * 0.7)}px ${brush.theme.monospace}`, colour);
}

/** `scale` stretches the bitmap of `size`, so that an animation does not draw a new one for every frame. */
export function stamp(brush: Brush, sprite: Sprite, at: Point, size: number, scale = 1): void {
  if (brush.letters) return writeSymbol(brush, SYMBOLS[sprite], at, size * scale, brush.theme.ink[sprite]);
  const { ratio } = brush.viewport;
  const bitmap = bitmapOf(sprite, Math.max(1, Math.round(size * ratio)));
  const side = (bitmap.width * scale) / ratio;
  const start = (middle: number): number => Math.round((middle - side / 2) * ratio) / ratio;
  brush.context.drawImage(bitmap, start(at.x), start(at.y), side, side);
}

export function circle({ context }: Brush, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function square({ context }: Brush, { x, y }: Point, side: number): void {
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, side * 0.14);
}

export function fill({ context }: Brush, colour: string, opacity = 1): void {
  const before = context.globalAlpha;
  context.fillStyle = colour;
  context.globalAlpha *= opacity;
  context.fill();
  context.globalAlpha = before;
}

export function outline({ context }: Brush, colour: string, width: number, dashes: number[] = []): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
}

export function offset({ x, y }: Point, right: number, down: number): Point {
  return { x: x + right, y: y + down };
}
