import type { Case } from '../assignment';
import type { Report } from '../report/report';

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
export function scoreOf(cases: readonly Case[], report?: Report): Score {
  const statusOf = new Map(report?.cases.map(({ name, status }) => [name, status]));
  const misworded = new Set(report?.failures.flatMap(({ kind, cases }) => (kind === 'format' ? cases : [])));
  const isRight = ({ name }: Case): boolean => statusOf.get(name) === 'passed' || misworded.has(name);
  const counted = cases.filter(({ name }) => statusOf.get(name) !== 'note');
  const played = counted.filter((test) => isRight(test) && !test.omitsArgument);

  const byCategory = new Map<string, number>();
  for (const category of categoriesIn(counted)) {
    const own = counted.filter(({ categories }) => categories.includes(category));
    const share =
      category === WORDING
        ? played.filter(({ name }) => !misworded.has(name)).length / played.length
        : own.filter(isRight).length / own.length;
    // Not crashing without a file earns nothing for a program that plays no game.
    byCategory.set(category, played.length > 0 ? share : 0);
  }
  const mean = [...byCategory.values()].reduce((sum, share) => sum + share, 0) / byCategory.size;
  return { total: Math.min(Math.round(mean * 100), report?.verdict === 'passed' ? 100 : 99), byCategory };
}
