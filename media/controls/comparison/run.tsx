import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Theme } from '../../canvas/theme';
import { abridged } from '../../presenters/run';
import type { ShownRun } from '../../protocol';
import { Button } from '../button';
import { Player } from './player';

interface RunProps {
  readonly run: ShownRun;
  readonly startFrame: number | undefined;
  readonly theme: Theme;
  readonly onFrame: (frame: number) => void;
  readonly onOpen: (type: 'openInput' | 'openOutput') => void;
}

/** One run: its boards, its output and its input. */
export function RunView({ run, startFrame, theme, onFrame, onOpen }: RunProps): JSX.Element {
  // Where no board was read, the output is all that there is to go by.
  const leadsWithOutput = !run.steps.some(({ actual }) => actual);
  const [showsOutput, setShowsOutput] = useState(false);
  const output = <Output run={run} isAskedFor={showsOutput} onOpen={() => onOpen('openOutput')} />;

  return (
    <>
      {leadsWithOutput && output}
      {run.steps.length > 0 && (
        <Player run={run} startFrame={startFrame} theme={theme} onFrame={onFrame}>
          {!leadsWithOutput && (
            <Button
              name="Raw output"
              icon="output"
              labelled
              pressed={showsOutput}
              onClick={() => setShowsOutput(!showsOutput)}
            />
          )}
        </Player>
      )}
      {showsOutput && output}
      <section class="card">
        <div class="row">
          <h2>Input</h2>
          <span class="spacer" />
          <Button
            name={run.file ? 'Go to the file' : 'Open as a file'}
            icon="go-to-file"
            labelled
            onClick={() => onOpen('openInput')}
          />
        </div>
        <pre tabIndex={0}>{abridged(run.input)}</pre>
        <Extra heading="Commands typed" text={run.typed} />
        <Extra heading="Input of the call before" text={run.earlierInput} />
      </section>
    </>
  );
}

function Output({
  run,
  isAskedFor,
  onOpen,
}: {
  run: ShownRun;
  isAskedFor: boolean;
  onOpen: () => void;
}): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (isAskedFor) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isAskedFor]);
  return (
    <section class="card output" ref={card}>
      <div class="row">
        <h2>Your program's output</h2>
        <span class="spacer" />
        {run.output && <Button name="Open in an editor" icon="go-to-file" labelled onClick={onOpen} />}
      </div>
      {run.output ? <pre tabIndex={0}>{abridged(run.output)}</pre> : <p class="hint">The output is empty.</p>}
      <Extra heading="On standard error" text={run.finding?.stderr} />
    </section>
  );
}

function Extra({ heading, text }: { heading: string; text: string | undefined }): JSX.Element | null {
  if (!text) return null;
  return (
    <>
      <h2>{heading}</h2>
      <pre tabIndex={0}>{abridged(text)}</pre>
    </>
  );
}
