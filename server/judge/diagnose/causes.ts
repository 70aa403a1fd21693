import type { Assignment } from '../assignment';
import { type Charge, diagnose } from './hypotheses';
import type { Examiner } from '../compare/case-runner';
import type { Failure, Finding, Mistake } from '../report/report';
import { shrink, sizeOf } from './shrink';
import type { Trial } from '../compare/judged-run';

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
  readonly example: Trial;
}

/** Shrinks the failures, looks for the mistakes behind them, and gathers them by cause. */
export async function explainFailures(
  examiner: Examiner,
  trials: readonly Trial[],
  shrinks: boolean,
): Promise<Explained[]> {
  const failed = trials.filter(({ finding }) => finding);
  if (failed.length === 0) return [];

  const bySymptom = groupBy(failed, ({ finding }) => finding?.cause);
  const shrinkable = bySymptom
    .map(smallest)
    .filter(({ test }) => shrinks && !test.earlierInput && !test.omitsArgument);
  const shrunk: Trial[] = [];
  for (const start of shrinkable) {
    shrunk.push(...(await shrink(examiner, start, performance.now() + SHRINK_MS / shrinkable.length)));
  }

  // The runs of the shrinking are evidence like any other.
  const causes = diagnose(examiner.assignment, [...trials, ...shrunk]);
  const blamed = new Map(
    [...failed, ...shrunk].map((trial) => [trial, blame(examiner.assignment, causes, trial)]),
  );
  const merged = mergeRelated(bySymptom);
  const keyOf = (trial: Trial): unknown =>
    blamed.get(trial) ?? merged.get(trial.finding?.cause) ?? trial.finding?.cause;
  return groupBy(failed, keyOf)
    .map((group): Explained => {
      const example = smallest([
        ...group,
        ...shrunk.filter((trial) => trial.finding && keyOf(trial) === keyOf(group[0])),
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

/** Wrong games that show differently, but on the cases of one rule, most likely have one cause. */
function mergeRelated(bySymptom: readonly Trial[][]): Map<string | undefined, string | undefined> {
  const groups = bySymptom
    .filter(([{ finding }]) => finding?.kind === 'logic')
    .map((group) => ({
      cause: group[0].finding?.cause,
      rules: group.flatMap(({ test }) => test.rules).filter((rule) => rule !== 'random'),
    }));
  const merged = new Map<string | undefined, string | undefined>();
  for (const { cause, rules } of groups) {
    const related = groups.find(
      (other) => rules.length === 0 || other.rules.some((rule) => rules.includes(rule)),
    );
    merged.set(cause, merged.get(related?.cause) ?? cause);
  }
  return merged;
}

/** The cause that changes this trial's game. Where both do, the one that accounts for it alone, or else the first. */
function blame(assignment: Assignment, causes: readonly Charge[][], trial: Trial): Charge[] | undefined {
  if (trial.seen || !trial.finding) return undefined;
  const active = causes.filter(([{ twist }]) =>
    assignment.habits.some((habit) => assignment.changesResult(trial.test, [habit, twist])),
  );
  if (active.length === 0 && trial.observation.fit([]) === 'no') return causes[0];
  return (
    active.find(([{ twist }]) => active.length > 1 && trial.observation.fit([twist]) !== 'no') ?? active[0]
  );
}

function mistakesOf(charges: readonly Charge[]): Mistake[] {
  return [...new Set(charges.map(({ suspect }) => suspect))].map(({ id, summary }) => ({ id, summary }));
}

/** One with two boards to compare is worth more than a smaller one that only crashed or hung. */
function smallest(trials: readonly Trial[]): Trial {
  const cost = (trial: Trial): number => sizeOf(trial) + (trial.finding?.kind === 'logic' ? 0 : 10_000);
  return trials.reduce((best, trial) => (cost(trial) < cost(best) ? trial : best));
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}
