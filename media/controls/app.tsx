import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Scene } from '../canvas/scene';
import type { Theme } from '../canvas/theme';
import { showing } from '../canvas/viewport';
import { RobotPresenter } from '../presenters/robot';
import { WorldPresenter } from '../presenters/world';
import type { Session } from '../session';
import { DrawTools } from './draw-tools';
import { Outcome } from './outcome';
import { DrawingPen } from './pen';
import { RobotStep } from './robot-step';
import { Stage } from './stage';
import { Toolbar } from './toolbar';
import { Transcript } from './transcript';
import { Transport } from './transport';
import { useView } from './view';
import { WhyMove } from './why-move';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
/** Above this many steps a second a screen reader would fall behind, so it waits for a pause. */
const FASTEST_ANNOUNCED = 4;

export function App({ session, theme }: { session: Session; theme: Theme }): JSX.Element {
  const { state, presenter, clock, source, game } = session;
  const view = useView(presenter.grid, state.camera, (camera) => session.update({ camera }));
  const pen = useMemo(() => new DrawingPen(session, () => session.update({})), [session]);
  const cursor = state.drawing && pen.byKeyboard ? pen.cell : undefined;
  const focus = state.drawing ? cursor : presenter.focusAt(clock.step, state.actor);

  useLayoutEffect(() => {
    const camera = view.viewport && focus && showing(view.viewport, focus);
    if (camera && camera !== view.viewport?.camera) queueMicrotask(() => view.aim(camera));
  }, [focus?.row, focus?.column]);

  const isStill = reducedMotion.matches || document.body.classList.contains('vscode-reduce-motion');
  const played = session.sceneAt(isStill ? clock.step : clock.position);
  const scene: Scene | undefined =
    played && cursor ? { ...played, marks: [{ ...cursor, kind: 'cursor' }] } : played;
  const description = useMemo(() => presenter.describe(clock.step), [presenter, clock.step]);
  const size = presenter.grid ? `, ${presenter.grid.rows} by ${presenter.grid.columns}` : '';

  return (
    <main
      class="app"
      data-drawing={state.drawing ? pen.tool : undefined}
      data-broken={game.error ? '' : undefined}
    >
      <h1 class="unseen">Board of {source?.name}</h1>
      <Toolbar session={session} theme={theme} view={view} focus={focus} />
      <Outcome session={session} />
      <Stage
        label={`Board${size}. ${state.drawing ? 'Arrows choose a cell, and Enter draws.' : 'Space plays, and arrows step.'}`}
        view={view}
        scene={scene}
        theme={theme}
        letters={state.letters}
        focus={focus}
        pen={state.drawing ? pen : undefined}
        onPick={state.drawing ? undefined : (cell) => session.pick(cell)}
        nameOf={(cell) => presenter.thingAt(clock.step, cell, session.explained)?.name}
      />
      {presenter.captionAt && <p class="caption">{presenter.captionAt(clock.step, session.explained)}</p>}
      <Transport session={session} />
      <div class="side">
        {state.drawing ? <DrawTools session={session} pen={pen} /> : <Explanation session={session} />}
        <Transcript session={session} />
      </div>
      <p
        class="unseen announcer"
        aria-live="polite"
        aria-atomic="true"
        aria-busy={clock.playing && state.speed > FASTEST_ANNOUNCED}
      >
        {cursor
          ? `Row ${cursor.row}, column ${cursor.column}: ${presenter.thingAt(0, cursor)?.name ?? 'empty'}.`
          : description}
      </p>
    </main>
  );
}

function Explanation({ session }: { session: Session }): JSX.Element {
  const { presenter } = session;
  if (presenter instanceof WorldPresenter) return <WhyMove session={session} presenter={presenter} />;
  if (presenter instanceof RobotPresenter && presenter.replay)
    return <RobotStep session={session} replay={presenter.replay} />;
  return (
    <div class="card">
      <p class="hint">The game starts once the error is mended.</p>
    </div>
  );
}
