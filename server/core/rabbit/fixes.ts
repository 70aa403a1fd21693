import type { Position } from '../board';
import { clamp, intendedNumber } from '../field';
import { changeTo, type Fix, fix, type Fixer, optional, removal } from '../fix';
import { addLastLine, indexAt } from '../lines';
import type { Problem } from '../problem';
import { KEYWORDS } from '../scanner';
import { type EditDistance, respell } from '../spelling';
import { replace, type Span, textOf } from '../text';
import { headerFixes } from './header-fixes';
import type { UnknownEntry, WorldFile } from './parse';
import { type Actor, coordinatesOf, type Entry } from './placement';
import { Vacancies } from './vacancies';

/** The fixes of one fixer never send two actors to the same cell, so they can be applied together. */
export function worldFixer(file: WorldFile, distance: EditDistance): Fixer {
  const { text, header, layout, entries, unknownEntries } = file;
  const vacancies = new Vacancies(layout);

  const removeEntry = (entry: Span): Fix => removal('this entry', text, entry);

  function moveOrRemove(entry: Entry | undefined, occupant?: Entry): Fix[] {
    if (!entry) return [];
    const row = intendedNumber(text, entry.rowField);
    const column = intendedNumber(text, entry.columnField);
    const isNeeded = entry === firstOfMissing(entry.actor);
    const isSurplus = !isNeeded && (entry.actor === 'RABBIT' || entry.actor === 'HOLE');
    const isPointless = entry.actor === 'BUSH' && occupant?.actor === 'BUSH';
    if (!isNeeded && (isSurplus || isPointless || row === undefined || column === undefined))
      return [removeEntry(entry)];

    const cell = vacancies.takeNearest({
      row: clamp(row ?? 1, 1, layout.rows),
      column: clamp(column ?? 1, 1, layout.columns),
    });
    if (!cell) return [removeEntry(entry)];
    const { start } = coordinatesOf(entry);
    const numbers = `${cell.row} ${cell.column}`;
    const edit = replace({ start, end: entry.end }, entry.rowField.end === start ? ` ${numbers}` : numbers);
    const move = fix(`Move to the nearest free cell, ${numbers}`, edit);
    return isNeeded ? [move] : [move, removeEntry(entry)];
  }

  /** The entry that has to be mended, rather than removed, for the world to have this actor. */
  function firstOfMissing(actor: Actor): Entry | undefined {
    const isPresent = { RABBIT: layout.rabbit, HOLE: layout.hole, FOX: layout.foxes.length > 0, BUSH: true }[
      actor
    ];
    return isPresent ? undefined : entries.find((entry) => entry.actor === actor);
  }

  function respelling({ word }: UnknownEntry, only?: Actor): Fix[] {
    const spelling = respell(textOf(text, word), KEYWORDS.world, distance);
    return spelling?.startsWith(only ?? '') ? [changeTo(word, spelling)] : [];
  }

  function add(actor: Actor, corner: Position): Fix[] {
    const skipped = firstOfMissing(actor);
    if (skipped) return moveOrRemove(skipped);
    const misspelt = unknownEntries.flatMap((unknown) => respelling(unknown, actor)).slice(0, 1);
    const cell = vacancies.takeNearest(corner);
    if (!cell) return misspelt;
    const line = `${actor} ${cell.row} ${cell.column}`;
    const addition = fix(`Add ${line}`, addLastLine(text, line));
    // Until the size is mended, the corners are not known.
    return [...misspelt, header.ROWS?.size && header.COLS?.size ? addition : optional(addition)];
  }

  const entryAt = ({ start }: Span): Entry | undefined => entries[indexAt(entries, start)];

  return (problem: Problem): Fix[] => {
    switch (problem.code) {
      case 'illegal-size':
        return headerFixes(file, problem);
      case 'doubled-keyword':
        return [changeTo(problem, textOf(text, problem).slice(0, 'ROWS'.length).toUpperCase())];
      case 'rabbit-missing':
        return add('RABBIT', { row: layout.rows, column: 1 });
      case 'hole-missing':
        return add('HOLE', { row: 1, column: layout.columns });
      case 'fox-missing':
        return add('FOX', { row: layout.rows, column: layout.columns });
      case 'rabbit-off-board':
      case 'hole-off-board':
      case 'entry-off-board':
      case 'entry-malformed':
      case 'rabbit-cell-taken':
      case 'hole-cell-taken':
        return moveOrRemove(entryAt(problem));
      case 'entry-cell-taken':
        return moveOrRemove(entryAt(problem), problem.cause && entryAt(problem.cause));
      case 'second-entry':
      case 'too-many-foxes':
        return [removeEntry(problem)];
      case 'stray-number':
        return [optional(removal('this number', text, problem))];
      case 'unknown-word': {
        const unknown = unknownEntries[indexAt(unknownEntries, problem.start)];
        return unknown ? [...respelling(unknown), optional(removeEntry(unknown))] : [];
      }
      default:
        return [];
    }
  };
}
