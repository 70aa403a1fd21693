import { locationIn, type SourceLocation } from './errors';
import type { Source } from './sources';

const STRING = /"((?:\\.|[^"\\\n])*)"/g;
const SHORTEST_WORDS = 4;

/** The one place in the code that matches. Where several do, a line would be a guess. */
export function onlyPlaceOf(
  pattern: RegExp,
  folder: string,
  program: readonly Source[],
): SourceLocation | undefined {
  const places = program.flatMap((source) =>
    [...source.code.matchAll(pattern)].map(({ index }) => locationIn(folder, source, index)),
  );
  return places.length === 1 ? places[0] : undefined;
}

/** The longest string in the code that is part of a printed line, and not of the right one. */
export function placeOfWords(
  printed: string,
  right: string,
  folder: string,
  program: readonly Source[],
): SourceLocation | undefined {
  const found = program.flatMap((source) =>
    [...source.code.matchAll(STRING)].flatMap(({ 1: text, index }) => {
      const words = text.replace(/\\[nt]/g, ' ').trim();
      const isWrong = words.length >= SHORTEST_WORDS && printed.includes(words) && !right.includes(words);
      return isWrong ? [{ length: words.length, location: locationIn(folder, source, index) }] : [];
    }),
  );
  const [first, second] = found.sort((a, b) => b.length - a.length);
  return first?.length === second?.length ? undefined : first.location;
}
