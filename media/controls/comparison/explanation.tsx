import type { ComponentChildren, JSX } from 'preact';
import type { Host } from '../../host';
import type { Clue, Comparison, ShownRun } from '../../protocol';
import { Icon, type IconName } from '../icon';

interface ExplanationProps {
  readonly comparison: Comparison;
  readonly run: ShownRun | undefined;
  readonly host: Host;
}

/** What went wrong, why, and where to look. */
export function Explanation({
  comparison: { text, mistakes, clues },
  run,
  host,
}: ExplanationProps): JSX.Element {
  const { finding, note } = run ?? {};
  return (
    <section class="explanation" aria-label="Explanation">
      {run && <p class="hint sentence">{run.caption}</p>}
      {finding && <Line icon="error">{finding.message}</Line>}
      {run && !finding && !note && <Line icon="pass">Your program is right on this input.</Line>}
      {note && <Line icon="info">{note}</Line>}
      {mistakes.length > 0 && (
        <Line icon="lightbulb">
          <strong>{mistakes.length === 1 ? 'Likely mistake: ' : 'Likely one of these mistakes:\n'}</strong>
          {mistakes.join('\n')}
        </Line>
      )}
      {clues.map((clue, index) => (
        <Line icon={clue.kind === 'fault' ? 'code' : 'warning'}>
          {clue.message}{' '}
          {clue.location && (
            <button
              type="button"
              class="link"
              onClick={() => host.postMessage({ type: 'openClue', clue: index })}
            >
              {placeOf(clue.location)}
            </button>
          )}
        </Line>
      ))}
      {finding?.reason && <Line icon="info">{finding.reason}</Line>}
      {finding?.lines && (
        <pre
          class="card lines"
          tabIndex={0}
        >{`Expected: ${finding.lines.expected}\nYours:    ${finding.lines.actual}`}</pre>
      )}
      {text && (
        <pre class="card text" tabIndex={0}>
          {text}
        </pre>
      )}
    </section>
  );
}

function Line({ icon, children }: { icon: IconName; children: ComponentChildren }): JSX.Element {
  return (
    <p class="line">
      <Icon name={icon} />
      <span class="sentence">{children}</span>
    </p>
  );
}

function placeOf({ file, line }: NonNullable<Clue['location']>): string {
  return `${file.split(/[\\/]/).at(-1)}:${line}`;
}
