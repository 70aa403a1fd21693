import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Board, Position } from '../../server/core/board';
import { clamp } from '../../server/core/field';
import { distinctCells } from '../../server/core/gesture';
import { count } from '../../server/core/wording';
import type { Mark, Scene } from '../canvas/scene';
import type { Theme } from '../canvas/theme';
import { FIT } from '../canvas/viewport';
import type { Host } from '../host';
import { contentOf, differingCells } from '../presenters/difference';
import type { Comparison } from '../protocol';
import { Button, Icon } from './button';
import { Stage } from './stage';
import { useView } from './view';
import { ZoomButtons } from './zoom';

const MOST_CELLS_LISTED = 8;

function compare(board: Board | undefined, other: Board | undefined, kind: Mark['kind']): Scene | undefined {
  const cells = board && other ? differingCells(board, other) : [];
  return board && { board, marks: cells.map((cell) => ({ ...cell, kind })) };
}

/** A low board gets a low frame, so that both are in sight when one stands above the other. */
function shapeOf(board: Board | undefined): number {
  return board ? clamp(board.columns / board.rows, 1, 3) : 1;
}

/** Expected beside actual. The two boards zoom and pan together. */
export function ComparisonView({
  comparison,
  theme,
  host,
}: {
  comparison: Comparison;
  theme: Theme;
  host: Host;
}): JSX.Element {
  const { title, message, step, expected, actual, lines, reason, mistake, input, typed } = comparison;
  const [camera, aim] = useState(FIT);
  const [letters, setLetters] = useState(false);
  useLayoutEffect(() => aim(FIT), [comparison]);
  const scenes = useMemo(
    () => [compare(expected, actual, 'expected'), compare(actual, expected, 'wrong')],
    [comparison],
  );
  const cells = useMemo(() => distinctCells(scenes.flatMap((scene) => scene?.marks ?? [])), [scenes]);
  const sides = [
    {
      name: 'Expected',
      icon: 'pass',
      absent: 'The game is over before this step.',
      view: useView(expected, camera, aim),
    },
    {
      name: 'Your program',
      icon: 'error',
      absent: 'It printed no board for this step.',
      view: useView(actual, camera, aim),
    },
  ];

  return (
    <main class="comparison">
      <header>
        <h1>{title}</h1>
        <div class="toolbar row">
          <p>
            First wrong at <strong>step {step}</strong>
          </p>
          <span class="spacer" />
          <Button
            name="Characters"
            icon="text-size"
            labelled
            pressed={letters}
            onClick={() => setLetters(!letters)}
          />
          <ZoomButtons view={sides[expected ? 0 : 1].view} focus={cells[0]} />
        </div>
        <p class="sentence">{message}</p>
      </header>
      {mistake && <Note heading="Likely mistake" icon="lightbulb" text={mistake} />}
      <div class="pair" style={{ '--shape': shapeOf(expected ?? actual) }}>
        {sides.map(({ name, icon, absent, view }, side) => (
          <section>
            <h2>
              <Icon name={icon} />
              {name}
            </h2>
            <Stage
              label={`${name}, step ${step}`}
              view={view}
              scene={scenes[side]}
              theme={theme}
              letters={letters}
              focus={cells[0]}
            >
              {!scenes[side] && <p class="hint">{absent}</p>}
            </Stage>
          </section>
        ))}
      </div>
      {lines && (
        <section class="card">
          <h2>The line that differs</h2>
          <pre tabIndex={0}>{`Expected: ${lines.expected}\nYours:    ${lines.actual}`}</pre>
        </section>
      )}
      {reason && <Note heading="What should happen" icon="info" text={reason} />}
      {expected && actual && <Differences expected={expected} actual={actual} cells={cells} />}
      <section class="card">
        <div class="row">
          <h2>Input</h2>
          <span class="spacer" />
          <Button
            name="Open as a file"
            icon="go-to-file"
            labelled
            onClick={() => host.postMessage({ type: 'openInput' })}
          />
        </div>
        <pre tabIndex={0}>{input}</pre>
        {typed && (
          <>
            <h2>Commands typed</h2>
            <pre tabIndex={0}>{typed}</pre>
          </>
        )}
      </section>
    </main>
  );
}

function Note({ heading, icon, text }: { heading: string; icon: string; text: string }): JSX.Element {
  return (
    <section class="card">
      <h2>
        <Icon name={icon} />
        {heading}
      </h2>
      <p class="sentence">{text}</p>
    </section>
  );
}

function Differences({
  expected,
  actual,
  cells,
}: {
  expected: Board;
  actual: Board;
  cells: Position[];
}): JSX.Element {
  return (
    <section class="card">
      <h2>
        {cells.length === 0 ? 'The boards are the same' : count(cells.length, 'cell differs', 'cells differ')}
      </h2>
      {cells.length === 0 && <p class="hint">The difference is in the lines around the board.</p>}
      {cells.slice(0, MOST_CELLS_LISTED).map((cell) => (
        <p>
          Row {cell.row}, column {cell.column}: expected {contentOf(expected, cell)}, found{' '}
          {contentOf(actual, cell)}
        </p>
      ))}
      {cells.length > MOST_CELLS_LISTED && <p class="hint">The others are marked on the boards.</p>}
    </section>
  );
}
