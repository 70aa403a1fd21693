import type { Fix } from './fix';
import { type Game, reanalyse } from './game';
import { essenceOf, keepsWhatWasTyped } from './meaning';
import { onlyReadings } from './only-readings';
import { respelling } from './respellings';
import { applyEdits, type Edit } from './text';

/**
 * The text with its spelling mended, and never its meaning. Guesses and removals are out of its reach:
 * it has the respellings and, in a file that does not load, the only readings.
 */
export function fixAll(original: Game): string {
  const loads = !original.error;
  let game = reanalyse(original, original.text, Infinity);
  // One fix can uncover another, as when a map that was one line turns out to be drawn with dots.
  for (;;) {
    const { text } = game;
    const fixes = evidentFixes(game, !loads).filter((fix) => keepsWhatWasTyped(text, fix));
    const fixed = applyEdits(text, compatibleEdits(fixes));
    if (fixed === text) return text;
    game = reanalyse(game, fixed, Infinity);
    if (loads && essenceOf(game) !== essenceOf(original)) return text;
  }
}

function evidentFixes(game: Game, mayChangeGame: boolean): Fix[] {
  const onlyReading = mayChangeGame && game.kind !== 'none' ? onlyReadings(game) : undefined;
  return [
    ...new Set(game.problems.flatMap((problem) => respelling(game, problem) ?? onlyReading?.(problem) ?? [])),
  ];
}

/** The edits of as many fixes as keep clear of each other. The others get their turn in the next round. */
function compatibleEdits(fixes: readonly Fix[]): Edit[] {
  const extents = fixes.map(({ edits }) => ({
    edits,
    start: edits.reduce((least, { start }) => Math.min(least, start), Infinity),
    end: edits.reduce((most, { end }) => Math.max(most, end), 0),
  }));
  let reached = 0;
  return extents
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .flatMap(({ edits, start, end }) => {
      if (start < reached) return [];
      reached = end;
      return edits;
    });
}
