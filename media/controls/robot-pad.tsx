import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../server/core/field';
import { scriptOf } from '../../server/core/robot/moves';
import type { RobotReplay } from '../../server/core/robot/replay';
import type { Session } from '../session';
import { Button } from './button';
import { ROBOT_KEYS } from './keys';

/** The controls of an interactive map. */
export function RobotPad({ session, replay }: { session: Session; replay: RobotReplay }): JSX.Element {
  const { moves, game } = session;
  const isOver = replay.ending !== undefined;
  const save = (): void => {
    if (game.kind === 'robot')
      session.host.postMessage({ type: 'saveGame', text: scriptOf(game.file, replay, moves) });
  };
  return (
    <>
      <div class="row pad" role="group" aria-label="Commands">
        {ROBOT_KEYS.map(({ key, name, icon, command }) => (
          <Button
            name={name}
            icon={icon}
            keys={key}
            disabled={isOver}
            onClick={() => session.command(command)}
          >
            <span class="label">{name.replace(/^(Move|Rotate) /, '')}</span>
          </Button>
        ))}
      </div>
      <div class="row">
        <CommandBox session={session} isOver={isOver} />
        <Button
          name="Undo move"
          icon="discard"
          keys="U"
          disabled={moves.length === 0 && !session.movesSetAside}
          onClick={() => session.takeBack()}
        />
        <Button
          name="New game"
          icon="clear-all"
          disabled={moves.length === 0}
          onClick={() => session.clearMoves()}
        />
        <Button name="Save game as a script" icon="save-as" disabled={moves.length === 0} onClick={save} />
      </div>
    </>
  );
}

/** Up and Down walk through the earlier commands, as in a terminal. */
function CommandBox({ session, isOver }: { session: Session; isOver: boolean }): JSX.Element {
  const history = useRef({ back: 0, draft: '' }).current;
  const key = (event: KeyboardEvent): void => {
    const input = event.target as HTMLInputElement;
    const { moves } = session;
    if (event.key === 'Enter' && !event.isComposing && !isOver) {
      session.command(input.value);
      input.value = '';
      history.back = 0;
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      if (history.back === 0) history.draft = input.value;
      history.back = clamp(history.back + (event.key === 'ArrowUp' ? 1 : -1), 0, moves.length);
      input.value = moves[moves.length - history.back] ?? history.draft;
    }
  };
  return (
    <input
      class="command"
      type="text"
      aria-label="Command"
      placeholder={isOver ? 'The game is over' : 'Type MOVE 2, ROTATE 90…'}
      readOnly={isOver}
      spellcheck={false}
      onKeyDown={key}
    />
  );
}
