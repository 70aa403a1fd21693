import { type Position, samePosition, type Size } from '../board';
import { isMissing } from '../field';
import { CELL_TAKEN, distinctCells, type Drawn, type Gesture, refuse, SIZE_FIRST } from '../gesture';
import { MAX_FOXES } from '../limits';
import { addLineBelow, lineBreakOf, lineEnd, remove } from '../lines';
import { type Edit, insert, replace, type Span } from '../text';
import type { SizeKeyword } from './header';
import type { WorldFile } from './parse';
import { type Actor, type Entry, placeOn } from './placement';

/** The fewest edits that make a gesture true. Everything else, and the foxes' order, stays as typed. */
export function drawOnWorld(file: WorldFile, gesture: Gesture<Actor>): Drawn {
  if (gesture.kind === 'resize') return { edits: resize(file, gesture) };
  if (!file.header.ROWS?.size || !file.header.COLS?.size) return refuse(SIZE_FIRST);
  switch (gesture.kind) {
    case 'paint':
      return paint(file, gesture.item, gesture.cells);
    case 'erase':
      return { edits: removeAll(file.text, entriesOn(file, gesture.cells)) };
    case 'move': {
      const entry = occupantOf(file, gesture.from);
      return entry ? move(file, entry, gesture.to) : { edits: [] };
    }
    case 'turn':
      return { edits: [] };
  }
}

function occupantOf({ entries }: WorldFile, cell: Position): Entry | undefined {
  return entries.find((entry) => entry.placement === 'placed' && samePosition(entry, cell));
}

/** Skipped entries too, or one would take the place of the entry that was erased. */
function entriesOn({ entries }: WorldFile, cells: readonly Position[]): Entry[] {
  return entries.filter((entry) => cells.some((cell) => samePosition(entry, cell)));
}

/** An actor takes the place of a bush. Nothing else is painted over. */
function fits(file: WorldFile, actor: Actor, cell: Position): boolean {
  const occupant = occupantOf(file, cell);
  return !occupant || (occupant.actor === 'BUSH' && actor !== 'BUSH');
}

function paint(file: WorldFile, actor: Actor, stroke: readonly Position[]): Drawn {
  const isSingle = actor === 'RABBIT' || actor === 'HOLE';
  const last = stroke[stroke.length - 1];
  const existing = isSingle && file.entries.find((entry) => entry.actor === actor);
  if (existing) return move(file, existing, last);

  const free = (isSingle ? [last] : distinctCells(stroke)).filter((cell) => fits(file, actor, cell));
  if (free.length === 0) return occupantOf(file, last)?.actor === actor ? { edits: [] } : refuse(CELL_TAKEN);
  const cells = actor === 'FOX' ? free.slice(0, MAX_FOXES - file.layout.foxes.length) : free;
  const refusal = cells.length < free.length ? `A world holds ${MAX_FOXES} foxes at most.` : undefined;
  if (cells.length === 0) return { edits: [], refusal };

  const covered = entriesOn(file, cells);
  const kept = file.entries.filter((entry) => !covered.includes(entry));
  const anchor = kept.findLast((entry) => entry.actor === actor) ?? kept.at(-1) ?? file.header.COLS!;
  const added = cells.map(({ row, column }) => `${actor} ${row} ${column}`);
  return { edits: [addAfter(file.text, anchor, added), ...removeAll(file.text, covered)], refusal };
}

/** On lines of their own, unless the file runs its entries together. */
function addAfter(text: string, { end }: Span, entries: readonly string[]): Edit {
  const endsLine = /^\s*(#|\/\/|$)/.test(text.slice(end, lineEnd(text, end)));
  return endsLine
    ? addLineBelow(text, end, entries.join(lineBreakOf(text)))
    : insert(end, ` ${entries.join(' ')}`);
}

function move(file: WorldFile, entry: Entry, to: Position): Drawn {
  if (samePosition(entry, to)) return { edits: [] };
  if (!fits(file, entry.actor, to)) return refuse(CELL_TAKEN);
  return { edits: [...removeAll(file.text, entriesOn(file, [to])), ...placeOn(entry, to)] };
}

/** Neighbours on one line go as one span, since each would claim the space between them. */
function removeAll(text: string, entries: readonly Span[]): Edit[] {
  const spans: Span[] = [];
  for (const { start, end } of entries) {
    const previous = spans.at(-1);
    const adjoins = previous && /^[^\S\r\n]*$/.test(text.slice(previous.end, start));
    if (adjoins) spans[spans.length - 1] = { start: previous.start, end };
    else spans.push({ start, end });
  }
  return spans.map((span) => remove(text, span));
}

/** Entries that fall off the board stay in the file, so growing it again brings them back. */
function resize({ text, header }: WorldFile, { rows, columns }: Size): Edit[] {
  const lineBreak = lineBreakOf(text);
  const set = (keyword: SizeKeyword, size: number, add: (entry: string) => Edit): Edit[] => {
    const entry = header[keyword];
    if (!entry) return [add(`${keyword} ${size}`)];
    if (entry.field?.end !== entry.end || isMissing(entry.field))
      return [replace(entry, `${keyword} ${size}`)];
    return entry.size === size ? [] : [replace(entry.field, String(size))];
  };
  const addAtTop = (entry: string): Edit => insert(header.start, entry + lineBreak);
  return [
    ...set('ROWS', rows, addAtTop),
    ...set('COLS', columns, (entry) =>
      header.ROWS ? addAfter(text, header.ROWS, [entry]) : addAtTop(entry),
    ),
  ];
}
