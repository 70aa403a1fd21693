import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Clock } from '../playback/clock';
import type { Presenter } from '../presenters/presenter';
import type { Session } from '../session';
import { Button } from './button';

/** In steps a second. */
const SPEEDS = [1, 2, 4, 8, 32, 128, 512];
const NORMAL_SPEED = 2;
/** Marks of one kind that would be closer than this part of the slider are shown as one. */
const MARK_SPACING = 1 / 60;

export function Transport({ session }: { session: Session }): JSX.Element {
  const { clock, presenter, state } = session;
  const { step: frame, last, playing } = clock;
  const [step, lastStep] = [frame + presenter.firstStep, last + presenter.firstStep];
  const marks = useMemo(() => <Marks presenter={presenter} clock={clock} />, [presenter]);
  return (
    <div class="transport" role="group" aria-label="Playback">
      <div class="slider" style={{ '--done': last === 0 ? 0 : frame / last }}>
        {marks}
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`Step ${step} of ${lastStep}`}
          min={presenter.firstStep}
          max={lastStep}
          value={step}
          onInput={({ currentTarget }) => clock.seek(currentTarget.valueAsNumber - presenter.firstStep)}
        />
      </div>
      <div class="row">
        <Button
          name="Restart"
          icon="debug-restart"
          keys="Home"
          disabled={last === 0}
          onClick={() => clock.restart(playing)}
        />
        <Button
          name="Step back"
          icon="chevron-left"
          keys="Left"
          disabled={frame === 0}
          onClick={() => clock.seek(frame - 1, true)}
        />
        <Button
          class="primary"
          name={playing ? 'Pause' : 'Play'}
          icon={playing ? 'debug-pause' : 'play'}
          keys="Space"
          disabled={last === 0}
          onClick={() => clock.toggle()}
        />
        <Button
          name="Step forward"
          icon="chevron-right"
          keys="Right"
          disabled={frame === last}
          onClick={() => clock.seek(frame + 1, true)}
        />
        <span class="counter">
          {presenter.outcome && (
            <>
              <span class="label">Step</span> <strong>{step}</strong> of {lastStep}
            </>
          )}
        </span>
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
      </div>
    </div>
  );
}

/** Page Up and Page Down visit these too, and each is announced with its step. */
function Marks({ presenter, clock }: { presenter: Presenter; clock: Clock }): JSX.Element {
  const previous = new Map<string, number>();
  const marks = [];
  for (const { frame, kind, label } of presenter.milestones) {
    const at = frame / Math.max(1, presenter.lastFrame);
    if (at - (previous.get(kind) ?? -1) < MARK_SPACING) continue;
    previous.set(kind, at);
    const title = `Step ${frame + presenter.firstStep}: ${label}`;
    marks.push(
      <span
        class="mark"
        data-kind={kind}
        style={{ '--at': at }}
        title={title}
        onClick={() => clock.seek(frame)}
      />,
    );
  }
  return (
    <div class="marks" aria-hidden="true">
      {marks}
    </div>
  );
}
