import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Board, Position } from '../../../server/core/board';
import { clamp } from '../../../server/core/field';
import type { Mark, Scene } from '../../canvas/scene';
import type { Theme } from '../../canvas/theme';
import { type Camera, FIT } from '../../canvas/viewport';
import { contentOf, differingCells } from '../../presenters/difference';
import {
  cellsThatDiffer,
  compareStep,
  milestonesOf,
  openingFrameOf,
  wrongFrameOf,
} from '../../presenters/run';
import type { ShownRun, ShownStep } from '../../protocol';
import { Button } from '../button';
import { Stage } from '../stage';
import { Stepper, type Timeline } from '../stepper';
import { useView, type View } from '../view';
import { ZoomButtons } from '../zoom';
import { useFocus } from './focus';
import { useClock, useStepKeys } from './playback';

const MOST_CELLS_LISTED = 8;

interface PlayerProps {
  readonly run: ShownRun;
  readonly startFrame: number | undefined;
  readonly theme: Theme;
  readonly onFrame: (frame: number) => void;
  /** More buttons for the toolbar. */
  readonly children: ComponentChildren;
}

/** Expected beside actual, at any step of a run that has some. The boards zoom and pan together. */
export function Player({ run, startFrame, theme, onFrame, children }: PlayerProps): JSX.Element {
  const { steps } = run;
  const wrongFrame = wrongFrameOf(run);
  const timeline = useMemo<Timeline>(
    () => ({ milestones: milestonesOf(run), isCounted: true, stepAt: (frame) => steps[frame].step }),
    [run],
  );
  const clock = useClock(
    steps.length - 1,
    useMemo(() => startFrame ?? openingFrameOf(run), []),
  );
  useStepKeys(clock, timeline.milestones, wrongFrame);
  const frame = clock.step;
  useLayoutEffect(() => onFrame(frame), [frame]);

  const [camera, aim] = useState(FIT);
  const [letters, setLetters] = useState(false);
  const [showsBefore, setShowsBefore] = useState(false);
  const shown = steps[frame];
  const { step, label, expected, actual } = shown;
  const cells = useMemo(() => cellsThatDiffer(shown), [shown]);
  const views = [useView(expected, camera, aim), useView(actual, camera, aim)];
  const look = { theme, letters, focus: cells.at(0) };
  useFocus(views[expected ? 0 : 1], look.focus);
  const noneExpected = steps[0].expected ? 'The game is over before this step.' : 'No board is expected.';

  return (
    <section class="player" aria-label="The game, step by step">
      <Stepper clock={clock} timeline={timeline}>
        {wrongFrame !== undefined && (
          <Button
            name="First wrong step"
            icon="target"
            keys="F"
            labelled
            disabled={frame === wrongFrame}
            onClick={() => clock.seek(wrongFrame)}
          />
        )}
      </Stepper>
      <p
        class="status sentence"
        aria-live="polite"
        aria-atomic="true"
        data-wrong={frame === wrongFrame ? '' : undefined}
      >
        <strong>
          {frame === wrongFrame ? 'First wrong at step' : 'Step'} {step}
        </strong>
        {label && ` · ${label}`} · {compareStep(shown)}
      </p>
      <div class="pair" style={{ '--shape': shapeOf(steps[0].expected ?? steps[0].actual) }}>
        {showsBefore && <BoardBefore before={steps[frame - 1]} camera={camera} aim={aim} look={look} />}
        <Side
          name="Expected"
          step={step}
          board={expected}
          other={actual}
          mark="expected"
          absent={noneExpected}
          view={views[0]}
          look={look}
        />
        <Side
          name="Your program"
          step={step}
          board={actual}
          other={expected}
          mark="wrong"
          absent="No board was read for this step."
          view={views[1]}
          look={look}
        />
      </div>
      <div class="row options">
        <Button
          name="Board before"
          icon="history"
          labelled
          pressed={showsBefore}
          onClick={() => setShowsBefore(!showsBefore)}
        />
        {children}
        <span class="spacer" />
        <span class="row">
          <Button name="Characters" icon="text-size" pressed={letters} onClick={() => setLetters(!letters)} />
          <ZoomButtons view={views[expected ? 0 : 1]} focus={look.focus} />
        </span>
      </div>
      {expected && actual && cells.length > 0 && (
        <div class="differences hint">
          {cells.slice(0, MOST_CELLS_LISTED).map((cell) => (
            <p>
              Row {cell.row}, column {cell.column}: expected {contentOf(expected, cell)}, found{' '}
              {contentOf(actual, cell)}
            </p>
          ))}
          {cells.length > MOST_CELLS_LISTED && <p>The others are marked on the boards.</p>}
        </div>
      )}
    </section>
  );
}

interface Look {
  readonly theme: Theme;
  readonly letters: boolean;
  readonly focus: Position | undefined;
}

interface SideProps {
  readonly name: string;
  readonly step: number | undefined;
  readonly board: Board | undefined;
  /** The cells that this one has differently are marked. */
  readonly other?: Board;
  readonly mark?: Mark['kind'];
  /** What to say where there is no board. */
  readonly absent: string;
  readonly view: View;
  readonly look: Look;
}

function Side({ name, step, board, other, mark, absent, view, look }: SideProps): JSX.Element {
  const scene = useMemo<Scene | undefined>(() => {
    const marks =
      board && other && mark && differingCells(board, other).map((cell) => ({ ...cell, kind: mark }));
    return board && { board, marks };
  }, [board, other]);
  return (
    <div class="frame">
      <h2>{name}</h2>
      <Stage label={step === undefined ? name : `${name}, step ${step}`} view={view} scene={scene} {...look}>
        {!scene && <p class="hint">{absent}</p>}
      </Stage>
    </div>
  );
}

interface BeforeProps {
  readonly before: ShownStep | undefined;
  readonly camera: Camera;
  readonly aim: (camera: Camera) => void;
  readonly look: Look;
}

function BoardBefore({ before, camera, aim, look }: BeforeProps): JSX.Element {
  const view = useView(before?.expected, camera, aim);
  const absent = before ? 'No board is expected.' : 'This is the first step.';
  return (
    <Side
      name="Step before"
      step={before?.step}
      board={before?.expected}
      absent={absent}
      view={view}
      look={look}
    />
  );
}

/** A low board gets a low frame, so that both are in sight when one stands above the other. */
function shapeOf(board: Board | undefined): number {
  return board ? clamp(board.columns / board.rows, 1, 3) : 1;
}
