import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../server/core/field';
import { MAX_MAP_SIZE, MAX_WORLD_SIZE } from '../../server/core/limits';
import type { Session } from '../session';
import { Button, Picture } from './button';
import { Icon } from './icon';
import { historyKeyOf } from './keys';
import { type DrawingPen, type Tool, TOOLS } from './pen';

const HINTS: Partial<Record<Tool, string>> = {
  move: 'Drag anything to another cell.',
  erase: 'Click or drag to erase.',
  rabbit: 'Click where the rabbit starts.',
  hole: 'Click where the hole is.',
  robot: 'Click where the robot starts. Click the robot to turn it.',
};

export function DrawTools({ session, pen }: { session: Session; pen: DrawingPen }): JSX.Element {
  const { game, presenter, pendingEdits } = session;
  const { rows, columns } = presenter.grid ?? { rows: 1, columns: 1 };
  const most = game.kind === 'world' ? MAX_WORLD_SIZE : MAX_MAP_SIZE;
  const turn = (by: number) => () => session.draw({ kind: 'turn', by });
  return (
    <section class="card" aria-label="Drawing tools">
      <div class="row tools" role="group" aria-label="Tool">
        {TOOLS[game.kind].map((tool, index) => (
          <Button
            name={tool[0].toUpperCase() + tool.slice(1)}
            keys={String(index + 1)}
            pressed={tool === pen.tool}
            labelled
            onClick={() => pen.choose(tool)}
          >
            {tool === 'move' || tool === 'erase' ? (
              <Icon name={tool === 'move' ? 'move' : 'eraser'} />
            ) : (
              <Picture of={tool} />
            )}
          </Button>
        ))}
      </div>
      <div class="row">
        <SizeField
          name="Rows"
          size={rows}
          most={most}
          set={(rows) => session.draw({ kind: 'resize', rows, columns })}
        />
        <SizeField
          name="Columns"
          size={columns}
          most={most}
          set={(columns) => session.draw({ kind: 'resize', rows, columns })}
        />
        <span class="spacer" />
        {game.kind === 'robot' && (
          <span class="together">
            <Button name="Turn the robot left" icon="debug-step-back" keys="[" onClick={turn(-1)} />
            <Button name="Turn the robot right" icon="debug-step-over" keys="]" onClick={turn(1)} />
          </span>
        )}
        <span class="together">
          <Button name="Undo" icon="discard" onClick={() => session.draw('undo')} />
          <Button name="Redo" icon="redo" onClick={() => session.draw('redo')} />
        </span>
      </div>
      <p class={pendingEdits.refusal ? 'warning' : 'hint'} role="status">
        {pendingEdits.refusal && <Icon name="warning" />}
        {pendingEdits.refusal ??
          `${HINTS[pen.tool] ?? 'Click or drag to paint.'} On the board, arrows and Enter work too.`}
      </p>
    </section>
  );
}

interface SizeProps {
  readonly name: string;
  readonly size: number;
  readonly most: number;
  readonly set: (size: number) => void;
}

/** Resizes when the number is complete, since the 1 of 12 would cut the map. */
function SizeField({ name, size, most, set }: SizeProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (input.current!.valueAsNumber = size), [size]);
  const commit = (): void => {
    const typed = input.current!.valueAsNumber;
    const wanted = Number.isNaN(typed) ? size : clamp(Math.round(typed), 1, most);
    input.current!.valueAsNumber = wanted;
    set(wanted);
  };
  // A number that is half typed is not in the file yet, so it is all that there is to undo.
  const dropTyping = (event: KeyboardEvent): void => {
    const isUndo = historyKeyOf(event) === 'undo';
    if (input.current!.valueAsNumber === size || !(isUndo || event.key === 'Escape')) return;
    input.current!.valueAsNumber = size;
    if (!isUndo) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <label class="together">
      {name}
      <input ref={input} type="number" min={1} max={most} onChange={commit} onKeyDown={dropTyping} />
    </label>
  );
}
