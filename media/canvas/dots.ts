import type { Board } from '../../server/core/board';
import type { Brush } from './brush';
import { blankOf, spriteOf } from './scene';
import { visibleCells } from './viewport';

/** Kept between paints, since making them costs more than filling them. */
let layer: { readonly image: ImageData; readonly context: OffscreenCanvasRenderingContext2D } | undefined;

/** A million cells are too many for canvas calls. Every item gets a pixel at least, so none vanishes. */
export function drawDots({ context, theme, viewport }: Brush, board: Board): void {
  const { ratio, corner } = viewport;
  const { width, height } = context.canvas;
  if (layer?.image.width !== width || layer.image.height !== height) {
    layer = {
      image: new ImageData(width, height),
      context: new OffscreenCanvas(width, height).getContext('2d')!,
    };
  }
  const pixels = new Uint32Array(layer.image.data.buffer).fill(0);
  const colours = new Uint32Array(256).fill(pixelOf(theme.ink.catch));
  for (let code = 0; code < 128; code++) {
    const sprite = spriteOf(board, code);
    if (sprite) colours[code] = pixelOf(theme.ink[sprite]);
  }
  colours[blankOf(board)] = 0;

  const { first, last } = visibleCells(viewport);
  const step = viewport.cell * ratio;
  const side = Math.max(1, Math.round(step * 0.8));
  const [left, right] = [first.column - board.origin, last.column - board.origin + 1];
  const across = Int32Array.from(
    { length: right - left },
    (_, index) => corner.x * ratio + (left + index) * step,
  );
  for (let row = first.row - board.origin; row <= last.row - board.origin; row++) {
    const cells = board.cells.subarray(row * board.columns + left, row * board.columns + right);
    const start = Math.floor(corner.y * ratio + row * step) * width;
    for (let pixel = 0; pixel < side * side; pixel++) {
      plot(pixels, start + Math.floor(pixel / side) * width + (pixel % side), across, cells, colours);
    }
  }
  layer.context.putImageData(layer.image, 0, 0);
  context.drawImage(layer.context.canvas, 0, 0, width / ratio, height / ratio);
}

/** A blank adds nothing, so the loop needs no branch, which random items would keep mispredicting. */
function plot(
  pixels: Uint32Array,
  start: number,
  across: Int32Array,
  cells: Uint8Array,
  colours: Uint32Array,
): void {
  for (let index = 0; index < cells.length; index++) pixels[start + across[index]] |= colours[cells[index]];
}

/** `#rrggbb` as the four bytes of an opaque pixel. */
function pixelOf(colour: string): number {
  const bytes = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}
