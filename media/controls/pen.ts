import { type Position, samePosition } from '../../server/core/board';
import type { Gesture } from '../../server/core/gesture';
import type { Sprite } from '../canvas/scene';
import { keepOnGrid } from '../canvas/viewport';
import type { Session } from '../session';
import { ARROWS } from './keys';
import type { Pen } from './stage';

export type Tool = 'move' | 'erase' | Sprite;

export const TOOLS: Record<'world' | 'robot' | 'none', readonly Tool[]> = {
  world: ['move', 'rabbit', 'hole', 'fox', 'bush', 'erase'],
  robot: ['move', 'robot', 'gold', 'diamond', 'erase'],
  none: [],
};

/** The cells after `from` up to `to`, so that a quick drag leaves no gaps. */
function cellsBetween(from: Position, to: Position): Position[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  return Array.from({ length }, (_, index) => ({
    row: from.row + Math.round(((to.row - from.row) * (index + 1)) / length),
    column: from.column + Math.round(((to.column - from.column) * (index + 1)) / length),
  }));
}

/** Turns the pointer and the keys into gestures. */
export class DrawingPen implements Pen {
  private chosen: Tool = 'move';
  private pointed: Position = { row: 0, column: 0 };
  /** Whether the keyboard's cursor is shown. */
  byKeyboard = false;

  constructor(
    private readonly session: Session,
    private readonly changed: () => void,
  ) {}

  get tool(): Tool {
    return TOOLS[this.session.game.kind].includes(this.chosen) ? this.chosen : 'move';
  }

  get cell(): Position {
    const { grid } = this.session.presenter;
    return grid ? keepOnGrid(grid, this.pointed) : this.pointed;
  }

  choose(tool: Tool): void {
    this.chosen = tool;
    this.changed();
  }

  press(cell: Position): boolean {
    this.byKeyboard = false;
    return this.start(cell);
  }

  drag(cell: Position): void {
    const { stroke } = this.session.pendingEdits;
    const passed = cellsBetween(this.cell, cell);
    this.pointed = cell;
    if (stroke?.kind === 'move') this.session.trace({ ...stroke, to: cell });
    else if (stroke && 'cells' in stroke)
      this.session.trace({ ...stroke, cells: [...stroke.cells, ...passed] });
    else this.changed();
  }

  lift(): void {
    const { stroke } = this.session.pendingEdits;
    if (!stroke) return;
    const clicksRobot =
      stroke.kind === 'move' && this.tool === 'robot' && samePosition(stroke.from, stroke.to);
    this.session.draw(clicksRobot ? { kind: 'turn', by: 1 } : stroke);
  }

  cancel(): void {
    if (this.session.pendingEdits.stroke) this.session.trace(undefined);
  }

  key(event: KeyboardEvent): boolean {
    const { session } = this;
    const { key, shiftKey } = event;
    const { stroke } = session.pendingEdits;
    const arrow = ARROWS[key];
    const tool = TOOLS[session.game.kind][Number(key) - 1] as Tool | undefined;
    if (event.type === 'keyup') {
      if (key === 'Shift' && this.byKeyboard) this.lift();
      return false;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return false;

    if (arrow) {
      this.byKeyboard = true;
      if (shiftKey && !stroke) this.start(this.cell);
      this.drag(
        keepOnGrid(session.presenter.grid!, {
          row: this.cell.row + arrow.row,
          column: this.cell.column + arrow.column,
        }),
      );
    } else if (key === ' ' || key === 'Enter') {
      this.byKeyboard = true;
      if (!stroke) this.start(this.cell);
      // The move tool holds what it picked up until the next press.
      if (stroke || this.tool !== 'move') this.lift();
    } else if (key === 'Delete' || key === 'Backspace') session.draw({ kind: 'erase', cells: [this.cell] });
    else if (key === '[' || key === ']') session.draw({ kind: 'turn', by: key === '[' ? -1 : 1 });
    else if (key === 'Escape' && stroke) this.cancel();
    else if (tool) this.choose(tool);
    else return false;
    return true;
  }

  private start(cell: Position): boolean {
    this.pointed = cell;
    const stroke = this.strokeAt(cell);
    this.session.trace(stroke);
    return stroke !== undefined;
  }

  private strokeAt(cell: Position): Gesture | undefined {
    const { tool } = this;
    const thing = this.session.presenter.thingAt(0, cell);
    if (tool === 'erase') return { kind: 'erase', cells: [cell] };
    if (tool === 'move' || (tool === 'robot' && thing?.name === 'robot'))
      return thing && { kind: 'move', from: cell, to: cell };
    return { kind: 'paint', item: tool.toUpperCase(), cells: [cell] };
  }
}
