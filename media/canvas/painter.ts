import type { Board } from '../../server/core/board';
import { drawLine, drawMark, drawOption } from './annotations';
import type { Brush, Look } from './brush';
import { drawBurst, drawFigure } from './figures';
import { drawGround, redrawGround } from './ground';
import type { Scene } from './scene';
import { FIT, type Viewport, viewportOf } from './viewport';

/** In a zoomed view, actors may lean this far over the edge of the board. */
const OVERHANG = 3;

/** Paints scenes on two stacked canvases, so that a frame of motion leaves the ground alone. */
export class Painter {
  private painted?: { readonly board: Board; readonly viewport: Viewport; readonly look: Look };

  constructor(
    private readonly ground: HTMLCanvasElement,
    private readonly above: HTMLCanvasElement,
  ) {}

  paint(scene: Scene, viewport: Viewport, look: Look): void {
    const { board } = scene;
    const before =
      this.painted?.viewport === viewport && this.painted.look === look ? this.painted.board : undefined;
    this.painted = { board, viewport, look };
    if (before !== board) {
      paintOn(this.ground, viewport, look, (brush) =>
        before ? redrawGround(brush, before, board) : drawGround(brush, board),
      );
    }
    paintOn(this.above, viewport, look, (brush) => {
      brush.context.clearRect(0, 0, viewport.width + 1, viewport.height + 1);
      drawAbove(brush, scene);
    });
  }
}

function paintOn(
  canvas: HTMLCanvasElement,
  viewport: Viewport,
  look: Look,
  draw: (brush: Brush) => void,
): void {
  const width = Math.max(1, Math.round(viewport.width * viewport.ratio));
  const height = Math.max(1, Math.round(viewport.height * viewport.ratio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.save();
  context.scale(viewport.ratio, viewport.ratio);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineCap = context.lineJoin = 'round';
  draw({ ...look, context, viewport });
  context.restore();
}

function drawAbove(brush: Brush, { lines = [], marks = [], figures = [], options = [], burst }: Scene): void {
  const { context, viewport } = brush;
  if (viewport.camera.zoom > 1) {
    const { left, top, right, bottom } = viewport.visible;
    context.beginPath();
    context.rect(left - OVERHANG, top - OVERHANG, right - left + 2 * OVERHANG, bottom - top + 2 * OVERHANG);
    context.clip();
  }
  for (const line of lines) drawLine(brush, line);
  for (const mark of marks) if (mark.kind === 'selected') drawMark(brush, mark);
  if (burst) drawBurst(brush, burst);
  for (const figure of figures) drawFigure(brush, figure);
  for (const mark of marks) if (mark.kind !== 'selected') drawMark(brush, mark);
  for (const option of options) drawOption(brush, option);
}

/** The whole board as a PNG, whatever part of it is in view. */
export async function pictureOf(scene: Scene, look: Look): Promise<Uint8Array> {
  const { rows, columns } = scene.board;
  const cell = Math.min(56, Math.floor(2000 / Math.max(rows, columns)));
  const box = { width: columns * cell + 60, height: rows * cell + 44, ratio: cell < 30 ? 1 : 2 };
  const canvas = document.createElement('canvas');
  paintOn(canvas, viewportOf(scene.board, box, FIT), look, (brush) => {
    drawGround(brush, scene.board);
    drawAbove(brush, scene);
  });
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new Uint8Array(await blob!.arrayBuffer());
}
