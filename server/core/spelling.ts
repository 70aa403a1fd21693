/** Passed in, because the core imports no package. */
export type EditDistance = (a: string, b: string) => number;

const LONGEST_GUESS = 24;

/** The one candidate that a word is a slip for, if there is just one. */
export function nearestWord(
  typed: string,
  candidates: readonly string[],
  distance: EditDistance,
): string | undefined {
  if (typed.length > LONGEST_GUESS) return undefined;
  const word = typed.toUpperCase().replace(/[\s\p{P}]/gu, '');
  const letters = (text: string): string => [...text].sort().join('');
  const slips = (candidate: string): number => {
    // Swapped letters and plurals are one slip each, whatever they cost in edits.
    const isOneSlip = letters(word) === letters(candidate) || word === `${candidate}ES`;
    return Math.min(distance(word, candidate), isOneSlip ? 1 : Infinity);
  };

  const [best, next] = candidates
    .map((candidate) => ({ candidate, slips: slips(candidate) }))
    .filter(({ candidate, slips }) => slips <= (candidate.length > 4 ? 2 : 1))
    .sort((a, b) => a.slips - b.slips);
  return best && best.slips !== next?.slips ? best.candidate : undefined;
}
