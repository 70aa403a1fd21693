import type { Position } from '../board';
import { clamp, numbersIn } from '../field';
import { change, type Fix, fix, type Fixer, removal } from '../fix';
import { keywordGuesses } from '../keyword-guesses';
import { addLastLine, indexAt } from '../lines';
import type { Problem } from '../problem';
import { type Keyword, KEYWORDS } from '../scanner';
import type { EditDistance } from '../spelling';
import type { Span } from '../text';
import { excerpt } from '../wording';
import { headerFixes } from './header-fixes';
import type { UnknownEntry, WorldFile } from './parse';
import { type Actor, type Entry, placeOn } from './placement';
import { Vacancies } from './vacancies';

/** The guesses and removals for a world. */
export function worldFixer(file: WorldFile, distance: EditDistance): Fixer {
  const { text, header, layout, entries, unknownEntries } = file;
  const nearestFreeCell = (cell: Position): Position | undefined => new Vacancies(layout).takeNearest(cell);
  const removeEntry = (entry: Span): Fix => removal(`"${excerpt(text, entry)}"`, text, entry);

  function moveOrRemove(entry: Entry | undefined, occupant?: Entry): Fix[] {
    // Until the size is mended, the free cells are not known.
    if (!entry || !header.ROWS?.size || !header.COLS?.size) return [];
    const numbers = numbersIn(text, entry, 2);
    const isNeeded = entry === firstOfMissing(entry.actor);
    const isSurplus = entry.actor === 'RABBIT' || entry.actor === 'HOLE';
    const isPointless = entry.actor === 'BUSH' && occupant?.actor === 'BUSH';
    if (!isNeeded && (isSurplus || isPointless || numbers.length < 2)) return [removeEntry(entry)];

    const [row = 1, column = 1] = numbers;
    const cell = nearestFreeCell({
      row: clamp(row, 1, layout.rows),
      column: clamp(column, 1, layout.columns),
    });
    if (!cell) return [removeEntry(entry)];
    const move =
      entry.placement === 'malformed'
        ? change(text, entry, `${entry.actor} ${cell.row} ${cell.column}`)
        : fix(
            `Move "${excerpt(text, entry)}" to the nearest free cell, ${cell.row} ${cell.column}`,
            ...placeOn(entry, cell),
          );
    return isNeeded ? [move] : [move, removeEntry(entry)];
  }

  /** The entry that has to be mended, rather than removed, for the world to have this actor. */
  function firstOfMissing(actor: Actor): Entry | undefined {
    const isPresent = { RABBIT: layout.rabbit, HOLE: layout.hole, FOX: layout.foxes.length > 0, BUSH: true }[
      actor
    ];
    return isPresent ? undefined : entries.find((entry) => entry.actor === actor);
  }

  const respell = (unknown: UnknownEntry, keywords: readonly Keyword[]): Fix[] =>
    keywordGuesses(text, unknown.word, unknown.end, keywords, distance);

  function add(actor: Actor, corner: Position): Fix[] {
    const skipped = firstOfMissing(actor);
    if (skipped) return moveOrRemove(skipped);
    const misspelt = unknownEntries.flatMap((unknown) => respell(unknown, [actor])).slice(0, 1);
    const cell = nearestFreeCell(corner);
    if (!cell) return misspelt;
    const line = `${actor} ${cell.row} ${cell.column}`;
    return [...misspelt, fix(`Add ${line}`, addLastLine(text, line))];
  }

  const entryAt = ({ start }: Span): Entry | undefined => entries[indexAt(entries, start)];

  return (problem: Problem): Fix[] => {
    switch (problem.code) {
      case 'illegal-size':
        return headerFixes(file, problem);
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
        return [removal(`"${excerpt(text, problem)}"`, text, problem)];
      case 'unknown-word': {
        const unknown = unknownEntries[indexAt(unknownEntries, problem.start)];
        return unknown ? [...respell(unknown, KEYWORDS.world), removeEntry(unknown)] : [];
      }
      default:
        return [];
    }
  };
}
