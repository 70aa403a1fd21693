import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Position, samePosition } from '../../server/core/board';
import { Painter } from '../canvas/painter';
import type { Scene } from '../canvas/scene';
import type { Theme } from '../canvas/theme';
import { cellAt, centreOf, covers, FIT, panned, type Point, type Viewport, zoomed } from '../canvas/viewport';
import { ARROWS } from './keys';
import type { View } from './view';
import { zoom, ZOOM_STEP } from './zoom';

/** Takes a drag away from panning, by returning true from `press`. */
export interface Pen {
  press(cell: Position): boolean;
  drag(cell: Position): void;
  lift(): void;
  cancel(): void;
  /** Returns whether it used the key. */
  key(event: KeyboardEvent): boolean;
}

interface StageProps {
  readonly label: string;
  readonly view: View;
  readonly scene: Scene | undefined;
  readonly theme: Theme;
  readonly letters: boolean;
  readonly focus?: Position;
  readonly pen?: Pen;
  readonly onPick?: (cell: Position) => void;
  /** Names what is on a cell, for the pointer's tooltip. */
  readonly nameOf?: (cell: Position) => string | undefined;
  readonly children?: ComponentChildren;
}

/** A press that strays less than this is a click. */
const CLICK_SLACK = 4;
const ACTOR_REACH = 8;
const PAN_STEP = 80;

/** Actors on tiny cells are drawn larger than them, and can be clicked wherever they are drawn. */
function aimedAt(viewport: Viewport, point: Point, scene: Scene | undefined): Position {
  const gap = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  const near = scene?.figures
    ?.map((figure) => centreOf(viewport, figure))
    .filter((at) => gap(at) < ACTOR_REACH);
  return cellAt(viewport, near?.sort((a, b) => gap(a) - gap(b))[0] ?? point);
}

/** A board on a canvas, which can be zoomed and panned. */
export function Stage({
  label,
  view,
  scene,
  theme,
  letters,
  focus,
  pen,
  onPick,
  nameOf,
  children,
}: StageProps): JSX.Element {
  const { viewport, element, aim } = view;
  const painter = useRef<Painter>(undefined);
  const held = useRef<{ point: Point; viewport: Viewport; cell: Position; as: 'click' | 'pan' | 'pen' }>(
    undefined,
  );
  const look = useMemo(() => ({ theme, letters }), [theme, letters]);

  useLayoutEffect(() => {
    const [ground, above] = element.current!.querySelectorAll('canvas');
    painter.current ??= new Painter(ground, above);
    if (scene && viewport) painter.current.paint(scene, viewport, look);
  });

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  function press(event: PointerEvent): void {
    if (!viewport || event.button > 1) return;
    const point = pointOf(event);
    const cell = cellAt(viewport, point);
    const isOnBoard = event.button === 0 && covers(viewport, point);
    held.current = { point, viewport, cell, as: !isOnBoard ? 'pan' : pen?.press(cell) ? 'pen' : 'click' };
    element.current!.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    if (!viewport) return;
    const point = pointOf(event);
    const cell = cellAt(viewport, point);
    const hold = held.current;
    if (!hold) return hover(covers(viewport, point) ? cell : undefined);
    if (hold.as === 'pen') {
      if (!samePosition(cell, hold.cell)) pen?.drag((hold.cell = cell));
      return;
    }
    const by = { x: point.x - hold.point.x, y: point.y - hold.point.y };
    if (Math.hypot(by.x, by.y) > CLICK_SLACK) hold.as = 'pan';
    if (hold.as === 'pan') aim(panned(hold.viewport, by));
  }

  function hover(cell: Position | undefined): void {
    const name = cell && nameOf?.(cell);
    element.current!.title = cell ? `Row ${cell.row}, column ${cell.column}${name ? `: ${name}` : ''}` : '';
    element.current!.toggleAttribute('data-over-thing', name !== undefined);
  }

  function release({ type }: PointerEvent): void {
    const hold = held.current;
    held.current = undefined;
    if (type === 'pointercancel') pen?.cancel();
    else if (hold?.as === 'pen') pen?.lift();
    else if (hold?.as === 'click') onPick?.(aimedAt(hold.viewport, hold.point, scene));
  }

  /** A pinch arrives as a wheel with Ctrl held. */
  function wheel(event: WheelEvent): void {
    const zooms = event.ctrlKey || event.metaKey;
    if (!viewport || (!zooms && viewport.camera.zoom === 1)) return;
    event.preventDefault();
    const factor = Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30) * 0.01);
    aim(
      zooms
        ? zoomed(viewport, factor, pointOf(event))
        : panned(viewport, { x: -event.deltaX, y: -event.deltaY }),
    );
  }

  function key(event: KeyboardEvent): void {
    if (!viewport) return;
    const arrow = ARROWS[event.key];
    if (pen?.key(event)) event.stopPropagation();
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (event.key === '+' || event.key === '=') zoom(view, ZOOM_STEP, focus);
    else if (event.key === '-') zoom(view, 1 / ZOOM_STEP, focus);
    else if (event.key === '0') aim(FIT);
    else if (arrow && event.shiftKey)
      aim(panned(viewport, { x: -arrow.column * PAN_STEP, y: -arrow.row * PAN_STEP }));
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={element}
      class="stage"
      role="application"
      aria-roledescription="board"
      aria-label={label}
      tabIndex={0}
      data-zoomed={viewport && viewport.camera.zoom > 1 ? '' : undefined}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onWheel={wheel}
      onKeyDown={key}
      onKeyUp={(event) => pen?.key(event)}
      onBlur={() => pen?.cancel()}
    >
      <canvas hidden={!scene} />
      <canvas hidden={!scene} />
      {children}
    </div>
  );
}
