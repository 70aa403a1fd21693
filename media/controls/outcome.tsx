import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { locator } from '../../server/core/lines';
import type { Problem } from '../../server/core/problem';
import { count } from '../../server/core/wording';
import type { Session } from '../session';
import { Icon, Picture } from './button';

/** How the game ends, or what keeps it from starting. */
export function Outcome({ session }: { session: Session }): JSX.Element {
  const { game, show, clock } = session;
  const { outcome } = show;
  const isReached =
    outcome && clock.position === show.lastFrame && (show.lastFrame > 0 || !session.takesCommands);
  return (
    <div class="banner">
      <div
        class="outcome"
        role="status"
        hidden={session.source?.gone && !game.text}
        data-kind={game.error ? 'error' : outcome?.sprite}
        data-reached={isReached ? '' : undefined}
      >
        {outcome ? <Picture of={outcome.sprite} /> : <Icon name="error" />}
        {game.error ? (
          <LoadError session={session} error={game.error} />
        ) : (
          <p>
            <strong>{outcome?.line}</strong>{' '}
            <span class="detail">{(isReached && outcome.farewell) || outcome?.detail}</span>
          </p>
        )}
      </div>
      {noticesOf(session).map((notice) => (
        <p class="warning notice" role="status">
          <Icon name="warning" />
          {notice}
        </p>
      ))}
    </div>
  );
}

function LoadError({ session, error }: { session: Session; error: Problem }): JSX.Element {
  const line = useMemo(() => locator(session.game.text)(error.start).line, [error]);
  return (
    <p>
      <strong>{error.message}</strong>{' '}
      <span class="detail">
        <button type="button" class="link" onClick={() => session.reveal(error, true)}>
          Line {line}
        </button>
        {error.cause && `: ${error.cause.message}`}
      </span>
    </p>
  );
}

function noticesOf({ source, moves, takesCommands, game, show }: Session): string[] {
  const notices = [];
  if (source?.gone)
    notices.push(`${source.name} is gone.${source.text ? ' This is how it last looked.' : ''}`);
  if (moves.length === 0 || game.kind === 'world') return notices;
  if (!takesCommands) {
    notices.push(
      `Your game of ${count(moves.length, 'move')} is kept until this is a playable INTERACTIVE_MAP again.`,
    );
  } else if (moves.length > show.lastFrame) {
    notices.push(
      `On the changed map the game ends after move ${show.lastFrame} of your ${moves.length}. The rest are kept.`,
    );
  }
  return notices;
}
