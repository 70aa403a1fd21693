import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Decision } from '../../server/core/rabbit/explain';
import { actorName } from '../../server/core/rabbit/world';
import { movedBefore, optionsOf, type WorldPresenter } from '../presenters/world';
import type { Session } from '../session';
import { Button, Picture } from './button';
import { Icon } from './icon';
import { focusBoard } from './keys';

/** The list beside the heading has them all. */
const ACTORS_OFFERED = 4;

export function WhyMove({
  session,
  presenter,
}: {
  session: Session;
  presenter: WorldPresenter;
}): JSX.Element {
  const frame = session.clock.step;
  const { actor } = session.state;
  const move = useMemo(
    () => (actor === undefined ? undefined : presenter.decisionAt(frame, actor)),
    [presenter, frame, actor],
  );
  const isChoosing = move && move.decision.neighbours.length > 0;
  const choose = (value: string): void => {
    if (value === '') return session.update({ actor: undefined });
    session.reveal(presenter.actors[Number(value)]!, false);
    session.update({ actor: Number(value) });
  };

  return (
    <section class="card why" aria-labelledby="why">
      {isChoosing && <Neighbours decision={move.decision} isRabbit={actor === 0} />}
      <div class="row">
        <h2 id="why">Why this move?</h2>
        <select
          aria-label="Actor to explain"
          value={move ? actor : ''}
          disabled={!presenter.replay}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <option value="">Nobody</option>
          {presenter.replay &&
            presenter.actors.map((_, number) => <option value={number}>{actorName(number)}</option>)}
        </select>
      </div>
      <div aria-live={session.clock.playing ? 'off' : 'polite'}>
        {move ? (
          <>
            <p class="sentence">{move.decision.sentence}</p>
            <p class="hint">
              {frame === presenter.lastFrame ? 'The last round' : 'Next'}: step {move.step - 1} to {move.step}
              {isChoosing && actor! > 0 && `, after ${movedBefore(actor!)}`}.
            </p>
          </>
        ) : (
          <p class="hint">
            {presenter.replay
              ? 'Click the rabbit or a fox to see how it chooses its next cell.'
              : 'The game starts once the error is mended.'}
          </p>
        )}
      </div>
      {!move && presenter.replay && (
        <div class="row cast">
          {presenter.actors.slice(0, ACTORS_OFFERED).map((_, number) => (
            <Button
              name={actorName(number)}
              labelled
              onClick={() => {
                choose(String(number));
                // The button is about to go, and on the board the arrows step.
                focusBoard();
              }}
            >
              <Picture of={number === 0 ? 'rabbit' : 'fox'} />
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

/** Listed clockwise, as the actor looks at them, and laid out as they lie around it. */
function Neighbours({ decision, isRabbit }: { decision: Decision; isRabbit: boolean }): JSX.Element {
  return (
    <div class="neighbours">
      <ol aria-label={`Distances to the ${isRabbit ? 'hole' : 'rabbit'}, clockwise from up`}>
        {optionsOf(decision).map(({ order, distance, blocker, chosen }, index) => {
          const { way, rowStep, columnStep } = decision.neighbours[index].direction;
          return (
            <li
              class={chosen ? 'chosen' : blocker && 'blocked'}
              style={{ gridArea: `${rowStep + 2} / ${columnStep + 2}` }}
              title={`${order}: ${way}`}
            >
              <span class="order">{order}</span>
              <span class="unseen"> {way}, </span>
              <span class="distance">{distance}</span>
              {blocker && <span class="blocker"> {blocker}</span>}
              {chosen && <Icon name="check" />}
              {chosen && <span class="unseen"> chosen</span>}
            </li>
          );
        })}
      </ol>
      <Picture of={isRabbit ? 'rabbit' : 'fox'} />
    </div>
  );
}
