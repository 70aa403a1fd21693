import type { Case } from '../assignment';
import type { CaseResult } from '../report/report';

const WORDING = 'wording';

export interface Score {
  /** From 0 to 100. Only a solution that passes every case gets 100. */
  readonly total: number;
  /** The share of each category's cases that passed, from 0 to 1. */
  readonly byCategory: ReadonlyMap<string, number>;
}

export function categoriesIn(cases: readonly Case[]): string[] {
  return [...new Set(cases.flatMap(({ categories }) => categories)), WORDING];
}

/** Every category weighs the same. A right game in the wrong words costs the wording alone. */
export function scoreOf(cases: readonly Case[], results: readonly CaseResult[] = []): Score {
  const resultsByName = new Map(results.map((result) => [result.name, result]));
  const counted = cases
    .map((test) => ({ ...test, ...resultsByName.get(test.name) }))
    .filter(({ status }) => status !== 'note');
  const right = counted.filter(({ status, kind }) => status === 'passed' || kind === 'format');
  const played = right.filter(({ omitsArgument }) => !omitsArgument);
  // A stub does not crash without a file either, and any words at all can pass for an error message.
  const playsAnyGame = played.some(({ isUnrecognised }) => !isUnrecognised);

  const shareOf = (category: string): number => {
    if (!playsAnyGame) return 0;
    if (category === WORDING)
      return played.filter(({ status }) => status === 'passed').length / played.length;
    const countIn = (group: readonly Case[]): number =>
      group.filter(({ categories }) => categories.includes(category)).length;
    return countIn(right) / countIn(counted);
  };
  const byCategory = new Map(categoriesIn(counted).map((category) => [category, shareOf(category)]));
  const mean = [...byCategory.values()].reduce((sum, share) => sum + share, 0) / byCategory.size;
  const isFlawless = counted.every(({ status }) => status === 'passed');
  return { total: Math.min(Math.round(mean * 100), isFlawless ? 100 : 99), byCategory };
}
