import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Box, type Camera, type Grid, type Viewport, viewportOf } from '../canvas/viewport';

/** A camera on a board, in an element whose size it follows. */
export interface View {
  readonly element: RefObject<HTMLDivElement | null>;
  /** Undefined until the element has been measured, and where there is no board. */
  readonly viewport: Viewport | undefined;
  readonly aim: (camera: Camera) => void;
}

/** A new box has the whole ground painted again. */
function isSameBox(a: Box, b: Box): boolean {
  return a.width === b.width && a.height === b.height && a.ratio === b.ratio;
}

export function useView(grid: Grid | undefined, camera: Camera, aim: (camera: Camera) => void): View {
  const element = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Box>();

  useLayoutEffect(() => {
    const stage = element.current!;
    const measure = (): void => {
      const measured = { width: stage.clientWidth, height: stage.clientHeight, ratio: devicePixelRatio };
      setBox((last) => (last && isSameBox(last, measured) ? last : measured));
    };
    // The observer's first report would come a frame later.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(stage);
    // Moving the window to another screen changes the ratio and not the size.
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener('change', measure);
    return () => {
      observer.disconnect();
      ratio.removeEventListener('change', measure);
    };
  }, [box?.ratio]);

  const viewport = useMemo(
    () =>
      grid && box && viewportOf({ rows: grid.rows, columns: grid.columns, origin: grid.origin }, box, camera),
    [grid?.rows, grid?.columns, grid?.origin, box, camera],
  );
  return { element, viewport, aim };
}
