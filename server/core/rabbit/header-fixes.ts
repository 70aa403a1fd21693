import { numbersIn } from '../field';
import { change, type Fix, fix } from '../fix';
import { MAX_WORLD_SIZE } from '../limits';
import { lineBreakOf, remove } from '../lines';
import type { Problem } from '../problem';
import { SIZE_KEYWORDS } from '../scanner';
import { insert, touches } from '../text';
import { excerpt, listOf } from '../wording';
import type { SizeKeyword } from './header';
import type { WorldFile } from './parse';
import { placeOn } from './placement';
import { Vacancies } from './vacancies';

const SIZE_OF_NEW_WORLD = 10;
const MOST_MOVES_LISTED = 3;

export function headerFixes(file: WorldFile, problem: Problem): Fix[] {
  for (const keyword of SIZE_KEYWORDS) {
    const entry = file.header[keyword];
    if (!entry || entry.size !== undefined || !touches(entry, problem.start)) continue;
    return sizesFor(file, keyword).map((size) => {
      const resize = change(file.text, entry, `${keyword} ${size}`);
      return size === MAX_WORLD_SIZE ? withActorsInsideLimit(file, resize) : resize;
    });
  }
  return [rewriteHeader(file)];
}

/** The size that was meant and, where the actors need more, one that holds them. */
function sizesFor({ text, header, layout, entries }: WorldFile, keyword: SizeKeyword): number[] {
  const entry = header[keyword];
  if (entry?.size !== undefined) return [entry.size];

  const needed = entries.length === 0 ? SIZE_OF_NEW_WORLD : layout[keyword === 'ROWS' ? 'rows' : 'columns'];
  const [typed = 0] = entry ? numbersIn(text, entry) : [];
  const meant = Math.min(Math.abs(typed), MAX_WORLD_SIZE);
  if (meant === 0) return [needed];
  return entries.length > 0 && needed > meant ? [needed, meant] : [meant];
}

/** Actors past row or column 50 would turn into errors once the size is legal. */
function withActorsInsideLimit({ text, layout, header, entries }: WorldFile, resize: Fix): Fix {
  const rows = header.ROWS?.size ?? MAX_WORLD_SIZE;
  const columns = header.COLS?.size ?? MAX_WORLD_SIZE;
  const vacancies = new Vacancies({
    ...layout,
    rows: Math.max(rows, layout.rows),
    columns: Math.max(columns, layout.columns),
  });
  const moves = entries
    .filter(({ placement, actor }) => placement === 'beyondLimit' && actor !== 'BUSH')
    .flatMap((entry) => {
      const cell = vacancies.takeNearest({
        row: Math.min(entry.row, rows),
        column: Math.min(entry.column, columns),
      });
      return cell
        ? fix(`${excerpt(text, entry)} to ${cell.row} ${cell.column}`, ...placeOn(entry, cell))
        : [];
    });
  if (moves.length === 0) return resize;

  const moved =
    moves.length > MOST_MOVES_LISTED
      ? `the ${moves.length} actors that lie past ${MAX_WORLD_SIZE} to the nearest free cells`
      : listOf(moves.map(({ title }) => title));
  return fix(`${resize.title}, and move ${moved}`, ...[resize, ...moves].flatMap(({ edits }) => edits));
}

export function rewriteHeader(file: WorldFile): Fix {
  const { text, header } = file;
  const lines = SIZE_KEYWORDS.map((keyword) => `${keyword} ${sizesFor(file, keyword)[0]}`);
  const lineBreak = lineBreakOf(text);
  const entries = [header.ROWS, header.COLS]
    .flatMap((entry) => entry ?? [])
    .sort((a, b) => a.start - b.start);
  const removals = entries.map((entry) => remove(text, entry));
  // Two entries on one line both claim the space between them.
  if (removals.length === 2)
    removals[1] = { ...removals[1], start: Math.max(removals[1].start, removals[0].end) };

  const lost = entries
    .filter(({ field, size }) => !field || !size)
    .map((entry) => `"${excerpt(text, entry)}"`);
  const start = Math.min(header.start, removals.at(0)?.start ?? Infinity);
  return fix(
    `Start with ${listOf(lines)}${lost.length > 0 ? `, in place of ${listOf(lost)}` : ''}`,
    insert(start, lines.join(lineBreak) + lineBreak),
    ...removals,
  );
}
