import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Clock } from '../playback/clock';
import type { Milestone } from '../presenters/presenter';
import { Button } from './button';

/** Marks of one kind that would be closer than this part of the slider are shown as one. */
const MARK_SPACING = 1 / 60;

/** The frames that a slider runs over. */
export interface Timeline {
  readonly milestones: readonly Milestone[];
  /** Whether there is a game, whose steps can be counted. */
  readonly isCounted: boolean;
  stepAt(frame: number): number;
}

/** The slider and the buttons that move through a game. The children end the row of buttons. */
export function Stepper({
  clock,
  timeline,
  children,
}: {
  clock: Clock;
  timeline: Timeline;
  children?: ComponentChildren;
}): JSX.Element {
  const { step: frame, last, playing } = clock;
  const [firstStep, step, lastStep] = [0, frame, last].map((at) => timeline.stepAt(at));
  const marks = useMemo(() => <Marks timeline={timeline} clock={clock} />, [timeline, last]);
  return (
    <div class="transport" role="group" aria-label="Playback">
      <div class="slider" style={{ '--done': last === 0 ? 0 : frame / last }}>
        {marks}
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`Step ${step} of ${lastStep}`}
          min={firstStep}
          max={firstStep + last}
          value={firstStep + frame}
          onInput={({ currentTarget }) => clock.seek(currentTarget.valueAsNumber - firstStep)}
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
          {timeline.isCounted && (
            <>
              <span class="label">Step</span> <strong>{step}</strong> of {lastStep}
            </>
          )}
        </span>
        {children}
      </div>
    </div>
  );
}

/** Page Up and Page Down visit these too, and each is announced with its step. */
function Marks({ timeline, clock }: { timeline: Timeline; clock: Clock }): JSX.Element {
  const previous = new Map<string, number>();
  const marks = [];
  for (const { frame, kind, label } of timeline.milestones) {
    const at = frame / Math.max(1, clock.last);
    if (at - (previous.get(kind) ?? -1) < MARK_SPACING) continue;
    previous.set(kind, at);
    const title = `Step ${timeline.stepAt(frame)}: ${label}`;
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
