import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { transcriptOf } from '../../server/core/game';
import { pageAround, printPage } from '../playback/pages';
import type { Session } from '../session';
import { Button } from './button';
import { Icon } from './icon';

/** The width from which layout.css gives the transcript a place beside the board. */
const WIDE = 800;

export function Transcript({ session }: { session: Session }): JSX.Element {
  const { host, state } = session;
  const isOpen = state.transcriptOpen ?? window.innerWidth >= WIDE;
  return (
    <section class="transcript" aria-label="Transcript" data-open={isOpen ? '' : undefined}>
      <div class="row">
        <button
          type="button"
          class="heading"
          aria-expanded={isOpen}
          onClick={() => session.update({ transcriptOpen: !isOpen })}
        >
          <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
          Transcript
        </button>
        <Button
          name="Copy transcript"
          icon="copy"
          onClick={() => host.postMessage({ type: 'copyTranscript' })}
        />
        <Button
          name="Save transcript"
          icon="save"
          onClick={() => host.postMessage({ type: 'saveTranscript' })}
        />
      </div>
      {isOpen && <Window session={session} />}
    </section>
  );
}

/** The page of the transcript that holds the current step. */
function Window({ session }: { session: Session }): JSX.Element {
  const { game, clock, source } = session;
  const transcript = useMemo(() => transcriptOf(game, source!.name), [game]);
  const step = clock.step + transcript.firstStep;
  const [first, last] = pageAround(transcript, step);
  const [turned, turn] = useState({ first, part: 0, game });
  const part = turned.first === first && turned.game === game ? turned.part : 0;
  const { steps, parts } = useMemo(
    () => printPage(transcript, first, last, part),
    [transcript, first, last, part],
  );

  const pre = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    // Measuring now would force a layout in the middle of the frame.
    const scroll = setTimeout(() =>
      pre.current?.scrollTo({ top: pre.current.querySelector<HTMLElement>('.current')?.offsetTop }),
    );
    return () => clearTimeout(scroll);
  }, [step, part]);

  const [atStart, atEnd] = [
    first === transcript.firstStep && part === 0,
    last === transcript.lastStep && part === parts - 1,
  ];
  const earlier = (): void =>
    part > 0 ? turn({ first, part: part - 1, game }) : clock.seek(first - 1 - transcript.firstStep);
  const later = (): void =>
    part < parts - 1 ? turn({ first, part: part + 1, game }) : clock.seek(last + 1 - transcript.firstStep);
  return (
    <>
      <pre ref={pre} tabIndex={0}>
        {steps.map((block) => (
          <span key={block.step} class={block.step === step ? 'current' : undefined}>
            {block.text}
          </span>
        ))}
      </pre>
      {!(atStart && atEnd) && (
        <div class="row pager">
          <Button name="Earlier in the transcript" icon="arrow-up" disabled={atStart} onClick={earlier} />
          <Button name="Later in the transcript" icon="arrow-down" disabled={atEnd} onClick={later} />
          <span class="hint">
            {first === last ? `Step ${first}` : `Steps ${first} to ${last}`} of {transcript.lastStep}
            {parts > 1 && `, part ${part + 1} of ${parts}`}
          </span>
        </div>
      )}
    </>
  );
}
