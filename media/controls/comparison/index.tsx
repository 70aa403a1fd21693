import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Theme } from '../../canvas/theme';
import { FIRST_VISIT, type Host } from '../../host';
import type { Comparison } from '../../protocol';
import { Button } from '../button';
import { Icon } from '../icon';
import { Explanation } from './explanation';
import { ProgressCard } from './progress';
import { RunView } from './run';

interface ComparisonProps {
  readonly comparison: Comparison;
  readonly theme: Theme;
  readonly host: Host;
}

/** What is said of a program comes first, so that it is in sight without scrolling. The boards follow. */
export function ComparisonView({ comparison, theme, host }: ComparisonProps): JSX.Element {
  const { id, title, subject, alert, progress, runs } = comparison;
  const [place, setPlace] = useState<{ run: number; frame?: number }>(() => {
    const stored = host.getState()?.place;
    return stored?.id === id ? stored : { run: 0 };
  });
  // The comparison before may have been scrolled down.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const run = runs.at(place.run);

  return (
    <main class="comparison">
      <header class="row">
        <div class="spacer">
          <h1>{title}</h1>
          <p class="hint sentence">{subject}</p>
        </div>
        <Button
          name="Run again"
          icon="refresh"
          labelled
          onClick={() => host.postMessage({ type: 'runAgain' })}
        />
      </header>
      {alert && (
        <p class="card alert" role="alert">
          <Icon name="warning" />
          <span class="sentence">{alert}</span>
        </p>
      )}
      {progress && <ProgressCard progress={progress} />}
      {runs.length > 1 && (
        <div class="row choices" role="group" aria-label="Input shown">
          {runs.map(({ name }, index) => (
            <Button
              name={name}
              labelled
              pressed={index === place.run}
              onClick={() => setPlace({ run: index })}
            />
          ))}
        </div>
      )}
      <Explanation comparison={comparison} run={run} host={host} />
      {run && (
        <RunView
          key={place.run}
          run={run}
          startFrame={place.frame}
          theme={theme}
          onFrame={(frame) => host.setState({ ...FIRST_VISIT, place: { id, run: place.run, frame } })}
          onOpen={(type) => host.postMessage({ type, run: place.run })}
        />
      )}
    </main>
  );
}
