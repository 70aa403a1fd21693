import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Position } from '../../../server/core/board';
import { closeUp, showing } from '../../canvas/viewport';
import type { View } from '../view';

/** In pixels. */
const SMALLEST_LEGIBLE_CELL = 10;
const CLOSE_UP_CELL = 20;

/** Opens a large board close to the cell that differs, and keeps that cell in sight from step to step. */
export function useFocus({ viewport, aim }: View, focus: Position | undefined): void {
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    if (!viewport) return;
    const isTooSmall = !hasOpened.current && viewport.cell < SMALLEST_LEGIBLE_CELL;
    hasOpened.current = true;
    if (!focus) return;
    const camera = isTooSmall ? closeUp(viewport, focus, CLOSE_UP_CELL) : showing(viewport, focus);
    if (camera !== viewport.camera) aim(camera);
  }, [viewport === undefined, focus?.row, focus?.column]);
}
