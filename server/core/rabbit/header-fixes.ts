import { intendedNumber } from '../field';
import { changeTo, type Fix, fix } from '../fix';
import { MAX_WORLD_SIZE } from '../limits';
import { lineBreakOf, remove } from '../lines';
import type { Problem } from '../problem';
import { SIZE_KEYWORDS } from '../scanner';
import { type Edit, insert, replace, touches } from '../text';
import type { SizeKeyword } from './header';
import type { WorldFile } from './parse';
import { coordinatesOf } from './placement';
import { Vacancies } from './vacancies';

const SIZE_OF_NEW_WORLD = 10;

export function headerFixes(file: WorldFile, problem: Problem): Fix[] {
  for (const keyword of SIZE_KEYWORDS) {
    const entry = file.header[keyword];
    if (!entry || entry.size !== undefined || !touches(entry, problem.start)) continue;
    return sizesFor(file, keyword).map((size) => {
      const change = changeTo(entry, `${keyword} ${size}`);
      return size === MAX_WORLD_SIZE ? fix(change.title, ...change.edits, ...bringWithinLimit(file)) : change;
    });
  }
  return [rewriteHeader(file)];
}

/** The size that was meant and, where the actors need more, one that holds them. */
function sizesFor({ text, header, layout, entries }: WorldFile, keyword: SizeKeyword): number[] {
  const entry = header[keyword];
  if (entry?.size !== undefined) return [entry.size];

  const needed = entries.length === 0 ? SIZE_OF_NEW_WORLD : layout[keyword === 'ROWS' ? 'rows' : 'columns'];
  const typed = entry && intendedNumber(text, { ...entry, value: entry.field?.value ?? NaN });
  const meant = Math.min(Math.abs(typed ?? 0), MAX_WORLD_SIZE);
  if (meant === 0) return [needed];
  return entries.length > 0 && needed > meant ? [needed, meant] : [meant];
}

/** Actors past row or column 50 would turn into errors once the size is legal. */
function bringWithinLimit({ layout, header, entries }: WorldFile): Edit[] {
  const rows = header.ROWS?.size ?? MAX_WORLD_SIZE;
  const columns = header.COLS?.size ?? MAX_WORLD_SIZE;
  const vacancies = new Vacancies({
    ...layout,
    rows: Math.max(rows, layout.rows),
    columns: Math.max(columns, layout.columns),
  });
  return entries
    .filter(({ placement, actor }) => placement === 'beyondLimit' && actor !== 'BUSH')
    .flatMap((entry) => {
      const cell = vacancies.takeNearest({
        row: Math.min(entry.row, rows),
        column: Math.min(entry.column, columns),
      });
      return cell ? replace(coordinatesOf(entry), `${cell.row} ${cell.column}`) : [];
    });
}

function rewriteHeader(file: WorldFile): Fix {
  const { text, header } = file;
  const lines = SIZE_KEYWORDS.map((keyword) => `${keyword} ${sizesFor(file, keyword)[0]}`);
  const lineBreak = lineBreakOf(text);
  const removals = [header.ROWS, header.COLS]
    .flatMap((entry) => (entry ? remove(text, entry) : []))
    .sort((a, b) => a.start - b.start);
  // Two entries on one line both claim the space between them.
  if (removals.length === 2)
    removals[1] = { ...removals[1], start: Math.max(removals[1].start, removals[0].end) };

  const start = Math.min(header.start, removals.at(0)?.start ?? Infinity);
  return fix(
    `Start with ${lines.join(' and ')}`,
    insert(start, lines.join(lineBreak) + lineBreak),
    ...removals,
  );
}
