import type { Position } from '../../server/core/board';
import type { Session } from '../session';

export const ARROWS: Partial<Record<string, Position>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** The commands of an interactive map that have a button and a key. */
export const ROBOT_KEYS = [
  { key: 'W', name: 'Move forward', icon: 'arrow-up', command: 'MOVE 1' },
  { key: 'S', name: 'Move back', icon: 'arrow-down', command: 'MOVE -1' },
  { key: 'A', name: 'Rotate left', icon: 'debug-step-back', command: 'ROTATE -45' },
  { key: 'D', name: 'Rotate right', icon: 'debug-step-over', command: 'ROTATE 45' },
  { key: 'P', name: 'Pickup', icon: 'ruby', command: 'PICKUP' },
  { key: 'Q', name: 'Quit', icon: 'debug-stop', command: 'QUIT' },
] as const;

/** The keys that work wherever the focus is, unless the control that has it needs them. */
export function handleKey(session: Session, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.defaultPrevented || event.altKey || target.matches('input:not([type=range]), select')) return;
  const action =
    event.ctrlKey || event.metaKey ? historyAction(session, event) : plainAction(session, event, target);
  if (!action) return;
  // The editor would otherwise run its own command for the key too.
  event.preventDefault();
  event.stopPropagation();
  action();
}

function historyAction(session: Session, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const letter = key.toUpperCase();
  const type = letter === 'Y' || (letter === 'Z' && shiftKey) ? 'redo' : letter === 'Z' ? 'undo' : undefined;
  if (type && session.state.drawing) return () => session.host.postMessage({ type });
  return type === 'undo' && session.takesCommands ? () => session.takeBack() : undefined;
}

function plainAction(
  session: Session,
  { key, shiftKey }: KeyboardEvent,
  target: HTMLElement,
): (() => void) | undefined {
  const { clock, show, state } = session;
  if (key === 'Escape')
    return () => (state.drawing ? session.setDrawing(false) : session.update({ actor: undefined }));
  if (state.drawing && !target.matches('[type=range]')) return undefined;
  if (key === ' ') return target.matches('button, summary') ? undefined : () => clock.toggle();

  const command = ROBOT_KEYS.find((robotKey) => robotKey.key === key.toUpperCase())?.command;
  if (session.takesCommands && command) return () => session.command(command);
  if (session.takesCommands && key.toUpperCase() === 'U') return () => session.takeBack();
  // The transcript scrolls with the keys below.
  if (shiftKey || target.matches('pre')) return undefined;

  const arrow = ARROWS[key];
  // As on any slider, up is more.
  if (arrow) return () => clock.seek(clock.step + arrow.column - arrow.row, true);
  if (key === 'Home') return () => clock.seek(0);
  if (key === 'End') return () => clock.seek(clock.last);
  if (key === 'PageUp')
    return () => clock.seek(show.milestones.findLast(({ frame }) => frame < clock.step)?.frame ?? 0);
  if (key !== 'PageDown') return undefined;
  return () => clock.seek(show.milestones.find(({ frame }) => frame > clock.step)?.frame ?? clock.last);
}
