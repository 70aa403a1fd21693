import type { JSX } from 'preact';
import type { HandoutProgress } from '../../protocol';
import { Icon, type IconName } from '../icon';

const STATUSES: Record<HandoutProgress['parts'][number]['status'], { icon: IconName; words: string }> = {
  done: { icon: 'pass-filled', words: 'done' },
  'right-so-far': { icon: 'pass', words: 'right so far' },
  wrong: { icon: 'error', words: 'wrong' },
  'to-do': { icon: 'circle-large', words: 'to do' },
  'not-reached': { icon: 'dash', words: 'not reached' },
  'not-attempted': { icon: 'dash', words: 'not attempted' },
};

export function ProgressCard({ progress: { parts, next } }: { progress: HandoutProgress }): JSX.Element {
  return (
    <section class="card progress" aria-label="Progress">
      <ul>
        {parts.map(({ title, status }) => (
          <li data-status={status}>
            <Icon name={STATUSES[status].icon} />
            <span>
              {title}
              {/* A tick and a cross speak for themselves. */}
              <span class={status === 'done' || status === 'wrong' ? 'unseen' : 'hint'}>
                {' '}
                ({STATUSES[status].words})
              </span>
            </span>
          </li>
        ))}
      </ul>
      <p class="sentence">
        <strong>Next:</strong> {next}
      </p>
    </section>
  );
}
