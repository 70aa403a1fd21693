import type { JSX } from 'preact';
import type { Position } from '../../server/core/board';
import { centreOf, covers, FIT, zoomed } from '../canvas/viewport';
import { Button } from './button';
import type { View } from './view';

export const ZOOM_STEP = 1.6;

/** Zooms on the focus if it is in view, and otherwise on the middle. */
export function zoom({ viewport, aim }: View, factor: number, focus?: Position): void {
  if (!viewport) return;
  const anchor = focus && centreOf(viewport, focus);
  const middle = { x: viewport.width / 2, y: viewport.height / 2 };
  aim(zoomed(viewport, factor, anchor && covers(viewport, anchor) ? anchor : middle));
}

export function ZoomButtons({ view, focus }: { view: View; focus?: Position }): JSX.Element {
  const isFitted = (view.viewport?.camera.zoom ?? 1) === 1;
  return (
    <>
      <Button
        name="Zoom out"
        icon="zoom-out"
        keys="-"
        disabled={isFitted}
        onClick={() => zoom(view, 1 / ZOOM_STEP, focus)}
      />
      <Button
        name="Zoom in"
        icon="zoom-in"
        keys="+"
        disabled={!view.viewport}
        onClick={() => zoom(view, ZOOM_STEP, focus)}
      />
      <Button
        name="Fit the board"
        icon="screen-full"
        keys="0"
        disabled={isFitted}
        onClick={() => view.aim(FIT)}
      />
    </>
  );
}
