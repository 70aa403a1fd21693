import type { Assignment } from '../assignment';
import { type Hypothesis, diagnose } from './hypotheses';
import type { CaseRunner } from '../compare/case-runner';
import type { Failure, Finding, Mistake } from '../report/report';
import { shrink, sizeOf } from './shrink';
import type { JudgedRun } from '../compare/judged-run';

const SHRINK_MS = 2_000;
const KIND_ORDER: readonly Finding['kind'][] = [
  'crash',
  'logic',
  'hang',
  'flood',
  'memory',
  'exit',
  'cout',
  'state',
  'format',
];

export interface Explained {
  readonly failure: Failure;
  readonly example: JudgedRun;
}

/** Shrinks the failures, looks for the mistakes behind them, and gathers them by cause. */
export async function explainFailures(
  runner: CaseRunner,
  runs: readonly JudgedRun[],
  shrinks: boolean,
): Promise<Explained[]> {
  const failed = runs.filter(({ finding }) => finding);
  if (failed.length === 0) return [];

  const byFault = groupBy(failed, ({ finding }) => finding?.cause);
  const shrinkable = byFault
    .map(smallest)
    .filter(({ test }) => shrinks && !test.earlierInput && !test.omitsArgument);
  const shrunk: JudgedRun[] = [];
  for (const start of shrinkable) {
    shrunk.push(...(await shrink(runner, start, performance.now() + SHRINK_MS / shrinkable.length)));
  }

  // The runs of the shrinking are evidence like any other.
  const causes = diagnose(runner.assignment, [...runs, ...shrunk]);
  const blamed = new Map(
    [...failed, ...shrunk].map((judged) => [judged, blame(runner.assignment, causes, judged)]),
  );
  const merged = mergeRelated(byFault);
  const keyOf = (judged: JudgedRun): unknown =>
    blamed.get(judged) ?? merged.get(judged.finding?.cause) ?? judged.finding?.cause;
  return groupBy(failed, keyOf)
    .map((group): Explained => {
      const example = smallest([
        ...group,
        ...shrunk.filter((judged) => judged.finding && keyOf(judged) === keyOf(group[0])),
      ]);
      const { input, stdin, earlierInput, omitsArgument } = example.test;
      const failure = {
        ...(example.finding as Finding),
        cases: group.map(({ test }) => test.name),
        ...(omitsArgument ? {} : { input, stdin, earlierInput }),
        mistakes: example.seen ? [example.seen] : mistakesOf(blamed.get(example) ?? []),
      };
      return { failure, example };
    })
    .sort((a, b) => KIND_ORDER.indexOf(a.failure.kind) - KIND_ORDER.indexOf(b.failure.kind));
}

/** Wrong games that show differently, but on the cases of one category, most likely have one cause. */
function mergeRelated(byFault: readonly JudgedRun[][]): Map<string | undefined, string | undefined> {
  const groups = byFault
    .filter(([{ finding }]) => finding?.kind === 'logic')
    .map((group) => ({
      cause: group[0].finding?.cause,
      categories: group.flatMap(({ test }) => test.categories).filter((category) => category !== 'random'),
    }));
  const merged = new Map<string | undefined, string | undefined>();
  for (const { cause, categories } of groups) {
    const related = groups.find(
      (other) =>
        categories.length === 0 || other.categories.some((category) => categories.includes(category)),
    );
    merged.set(cause, merged.get(related?.cause) ?? cause);
  }
  return merged;
}

/** The cause that changes this run's game. Where both do, the one that accounts for it alone, or else the first. */
function blame(
  assignment: Assignment,
  causes: readonly Hypothesis[][],
  judged: JudgedRun,
): Hypothesis[] | undefined {
  if (judged.seen || !judged.finding) return undefined;
  const active = causes.filter(([{ mutation }]) =>
    assignment.harmlessVariants.some((variant) => assignment.changesResult(judged.test, [variant, mutation])),
  );
  if (active.length === 0 && judged.observation.fit([]) === 'no') return causes[0];
  return (
    active.find(([{ mutation }]) => active.length > 1 && judged.observation.fit([mutation]) !== 'no') ??
    active[0]
  );
}

function mistakesOf(hypotheses: readonly Hypothesis[]): Mistake[] {
  return [...new Set(hypotheses.map(({ mistake }) => mistake))].map(({ id, summary }) => ({ id, summary }));
}

/** One with two boards to compare is worth more than a smaller one that only crashed or hung. */
function smallest(runs: readonly JudgedRun[]): JudgedRun {
  const cost = (judged: JudgedRun): number =>
    sizeOf(judged) + (judged.finding?.kind === 'logic' ? 0 : 10_000);
  return runs.reduce((best, judged) => (cost(judged) < cost(best) ? judged : best));
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}
