import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { locator } from '../../server/core/lines';
import type { Problem } from '../../server/core/problem';
import { count } from '../../server/core/wording';
import type { Session } from '../session';
import { Picture } from './button';
import { Icon } from './icon';

/** How the game ends, or what keeps it from starting. */
export function Outcome({ session }: { session: Session }): JSX.Element {
  const { game, presenter, clock, source } = session;
  const { outcome } = presenter;
  const isReached =
    outcome && clock.position === presenter.lastFrame && (presenter.lastFrame > 0 || !session.takesCommands);
  return (
    <div class="banner">
      <div
        class="outcome"
        role="status"
        hidden={source?.gone && !game.text}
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
      {source?.gone && (
        <Notice>
          {source.name} is gone.{source.text && ' This is how it last looked.'}
        </Notice>
      )}
      <KeptMoves session={session} />
      <ClearedMoves session={session} />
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

/** Says what has become of moves that the file, as it now stands, cannot play. */
function KeptMoves({ session }: { session: Session }): JSX.Element | null {
  const { moves, takesCommands, game, presenter } = session;
  const playable = takesCommands ? presenter.lastFrame : 0;
  if (moves.length <= playable || game.kind === 'world') return null;
  return (
    <Notice>
      {takesCommands
        ? `On the changed map the game ends after move ${playable} of your ${moves.length}. The rest are kept.`
        : `Your game of ${count(moves.length, 'move')} is kept until this is a playable INTERACTIVE_MAP again.`}{' '}
      <button type="button" class="link" onClick={() => session.clearMoves(playable)}>
        Discard
      </button>
    </Notice>
  );
}

function ClearedMoves({ session }: { session: Session }): JSX.Element | null {
  const { moves, movesSetAside } = session;
  if (!movesSetAside) return null;
  return (
    <Notice>
      Cleared {count(movesSetAside.length - moves.length, 'move')}.{' '}
      <button type="button" class="link" onClick={() => session.takeBack()}>
        Bring back
      </button>
    </Notice>
  );
}

function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="warning notice" role="status">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}
