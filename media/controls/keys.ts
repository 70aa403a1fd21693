import type { Position } from '../../server/core/board';
import type { Clock } from '../playback/clock';
import type { Milestone } from '../presenters/presenter';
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

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.stage')!.focus();
}

/** The keys that work wherever the focus is, unless the control that has it needs them. */
export function handleKey(session: Session, event: KeyboardEvent): void {
  const action = event.defaultPrevented || event.altKey ? undefined : actionFor(session, event);
  if (!action) return;
  // The editor would otherwise run its own command for the key too.
  event.preventDefault();
  event.stopPropagation();
  action();
}

function actionFor(session: Session, event: KeyboardEvent): (() => void) | undefined {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey)
    return target.matches('[type=text]') ? undefined : historyAction(session, event);
  const isInField = target.matches('input:not([type=range]), select');
  if (event.key === 'Escape') return () => escape(session, isInField);
  return isInField ? undefined : plainAction(session, event, target);
}

function escape(session: Session, isInField: boolean): void {
  if (isInField) focusBoard();
  if (!session.state.drawing) session.update({ actor: undefined });
  else if (!isInField) session.setDrawing(false);
}

export function historyKeyOf({
  key,
  shiftKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): 'undo' | 'redo' | undefined {
  const letter = ctrlKey || metaKey ? key.toUpperCase() : '';
  return letter === 'Y' || (letter === 'Z' && shiftKey) ? 'redo' : letter === 'Z' ? 'undo' : undefined;
}

function historyAction(session: Session, event: KeyboardEvent): (() => void) | undefined {
  const act = historyKeyOf(event);
  if (act && session.state.drawing) return () => session.draw(act);
  return act === 'undo' && session.takesCommands ? () => session.takeBack() : undefined;
}

function plainAction(session: Session, event: KeyboardEvent, target: HTMLElement): (() => void) | undefined {
  const { clock, presenter, state } = session;
  const { key } = event;
  if (state.drawing && !target.matches('[type=range]')) return undefined;

  const command = ROBOT_KEYS.find((robotKey) => robotKey.key === key.toUpperCase())?.command;
  if (session.takesCommands && command) return () => session.command(command);
  if (session.takesCommands && key.toUpperCase() === 'U') return () => session.takeBack();
  return stepAction(clock, presenter.milestones, event);
}

/** What a key does to the step that is shown. */
export function stepAction(
  clock: Clock,
  milestones: readonly Milestone[],
  event: KeyboardEvent,
): (() => void) | undefined {
  const { key, shiftKey } = event;
  const target = event.target as HTMLElement;
  if (key === ' ') return target.matches('button, summary') ? undefined : () => clock.toggle();
  // Text scrolls with the keys below.
  if (shiftKey || target.matches('pre')) return undefined;

  const arrow = ARROWS[key];
  // As on any slider, up is more.
  if (arrow) return () => clock.seek(clock.step + arrow.column - arrow.row, true);
  if (key === 'Home') return () => clock.seek(0);
  if (key === 'End') return () => clock.seek(clock.last);
  if (key === 'PageUp')
    return () => clock.seek(milestones.findLast(({ frame }) => frame < clock.step)?.frame ?? 0);
  if (key !== 'PageDown') return undefined;
  return () => clock.seek(milestones.find(({ frame }) => frame > clock.step)?.frame ?? clock.last);
}
