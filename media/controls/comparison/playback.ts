import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Clock } from '../../playback/clock';
import type { Milestone } from '../../presenters/presenter';
import { stepAction } from '../keys';

/** These do not scroll the page, so they step wherever the focus is. */
const SIDEWAYS = ['ArrowLeft', 'ArrowRight'];

/** A clock that renders its component again when its step changes, or when it starts or stops. */
export function useClock(last: number, start: number): Clock {
  const clock = useMemo(() => {
    const created = new Clock((frame) => requestAnimationFrame(frame));
    created.load(last, start);
    return created;
  }, []);
  const [, setShown] = useState('');
  useLayoutEffect(() => {
    const unsubscribe = clock.subscribe(() => setShown(`${clock.step} ${clock.playing}`));
    return () => {
      unsubscribe();
      clock.pause();
    };
  }, []);
  return clock;
}

/** The board's keys while the focus is in the player, and F for the first wrong step. */
export function useStepKeys(
  clock: Clock,
  milestones: readonly Milestone[],
  wrongFrame: number | undefined,
): void {
  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { key, target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
    if (defaultPrevented || ctrlKey || metaKey || altKey) return undefined;
    if (key.toUpperCase() === 'F' && wrongFrame !== undefined) return () => clock.seek(wrongFrame);
    const isOurs = SIDEWAYS.includes(key) || (target as HTMLElement).closest('.player');
    return isOurs ? stepAction(clock, milestones, event) : undefined;
  }

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const action = actionFor(event);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
