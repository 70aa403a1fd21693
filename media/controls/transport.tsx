import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../session';
import { Stepper, type Timeline } from './stepper';

/** In steps a second. */
const SPEEDS = [1, 2, 4, 8, 32, 128, 512];
const NORMAL_SPEED = 2;

export function Transport({ session }: { session: Session }): JSX.Element {
  const { clock, presenter, state } = session;
  const timeline = useMemo<Timeline>(
    () => ({
      milestones: presenter.milestones,
      isCounted: presenter.outcome !== undefined,
      stepAt: (frame) => frame + presenter.firstStep,
    }),
    [presenter],
  );
  return (
    <Stepper clock={clock} timeline={timeline}>
      <select
        aria-label="Speed"
        title="Speed"
        value={state.speed}
        onChange={({ currentTarget }) => session.update({ speed: Number(currentTarget.value) })}
      >
        {SPEEDS.map((speed) => (
          <option value={speed}>{speed / NORMAL_SPEED}×</option>
        ))}
      </select>
    </Stepper>
  );
}
