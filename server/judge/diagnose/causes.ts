import type { Assignment, Mistake, Skill } from '../assignment';
import type { CaseRunner } from '../compare/case-runner';
import type { Fault, FaultKind, JudgedRun } from '../compare/judged-run';
import { rankOf, skillOf } from '../compare/skills';
import type { CrashSite } from '../cpp/sanitizer';
import { oncePer } from '../once';
import { MISUSE_MISTAKES } from '../run/misuse';
import { isAboutCalling, RANDOM } from '../suite/cases';
import { blame, callingMistakeOf } from './blame';
import { skillCharged } from './charges';
import { findHypotheses, type Hypothesis } from './hypotheses';
import { narrownessOf, shrink, sizeOf } from './shrink';

const SHRINK_RUNS = 120;
const KIND_ORDER: readonly FaultKind[] = [
  'crash',
  'logic',
  'misuse',
  'hang',
  'flood',
  'memory',
  'exit',
  'cout',
  'file',
  'reading',
  'unreadable',
  'state',
  'format',
];

/** All the cases that fail for one reason. */
export interface Cause {
  readonly cases: readonly string[];
  /** The smallest run that shows it. */
  readonly example: JudgedRun & { readonly fault: Fault };
  /** Empty if no known mistake fits. Several cannot be told apart by their output. */
  readonly mistakes: readonly Mistake[];
  readonly site?: CrashSite;
}

/** Shrinks the failures, looks for the mistakes behind them, and gathers them by cause. */
export async function findCauses(
  runner: CaseRunner,
  runs: readonly JudgedRun[],
  shrinks: boolean,
): Promise<Cause[]> {
  const { assignment } = runner;
  const failed = runs.filter(({ fault }) => fault);
  if (failed.length === 0) return [];

  const byFault = groupBy(failed, ({ fault }) => fault?.cause);
  const shrunk: JudgedRun[] = [];
  const shrinkEach = async (
    groups: readonly JudgedRun[][],
    keyOf: (judged: JudgedRun) => unknown,
  ): Promise<void> => {
    const starts = groups
      .map((group) => clearest(assignment, group))
      .filter((start) => shrinks && canShrink(start));
    for (const start of starts)
      shrunk.push(
        ...(await shrink(
          runner,
          start,
          (judged) => keyOf(judged) === keyOf(start),
          SHRINK_RUNS / starts.length,
        )),
      );
  };
  const skillIn = (judged: JudgedRun): Skill | undefined => skillOf(assignment, judged);
  await shrinkEach(byFault, skillIn);

  // The runs of the shrinking are evidence like any other.
  const explanations = findHypotheses(assignment, [...runs, ...shrunk]);
  const blamed = oncePer((judged: JudgedRun) => blame(assignment, explanations, judged));
  const merged = mergeRelated(assignment, byFault);
  const keyOf = (judged: JudgedRun): unknown =>
    blamed(judged) ?? merged.get(judged.fault?.cause) ?? judged.fault?.cause;
  const smallerIn = ([first]: readonly JudgedRun[]): JudgedRun[] =>
    shrunk.filter((judged) => judged.fault && keyOf(judged) === keyOf(first));
  // A mistake is best shown where it costs its points: a wrong turn by a run that blames the turn.
  const tells = (group: readonly JudgedRun[]): ((judged: JudgedRun) => boolean) => {
    const explanation = blamed(group[0]);
    const skill = explanation && skillCharged(assignment, explanation, group);
    return (judged) => skill !== undefined && skillIn(judged) === skill;
  };

  const groups = groupBy(failed, keyOf);
  // Two mistakes can show alike, and then only one of them has had its example shrunk.
  if (explanations.length > 1)
    await shrinkEach(
      groups.filter((group) => smallerIn(group).length === 0),
      keyOf,
    );
  await shrinkEach(
    groups
      .filter((group) => !smallerIn(group).some(tells(group)))
      .map((group) => group.filter(tells(group)))
      .filter((telling) => telling.length > 0),
    skillIn,
  );
  return groups
    .map((group): Cause => {
      const all = [...group, ...smallerIn(group)];
      const telling = all.filter(tells(group));
      const example = clearest(assignment, telling.length > 0 ? telling : all);
      const seen = callingMistakeOf(assignment, example);
      return {
        cases: group.map(({ test }) => test.name),
        example: example as Cause['example'],
        mistakes: seen ? [seen] : mistakesOf(blamed(example) ?? [], example),
      };
    })
    .sort((a, b) => KIND_ORDER.indexOf(a.example.fault.kind) - KIND_ORDER.indexOf(b.example.fault.kind));
}

/** A wrong file, or an output without a board, is the same whatever the input. */
function canShrink({ test, fault }: JudgedRun): boolean {
  return !isAboutCalling(test) && fault?.kind !== 'file' && fault?.kind !== 'unreadable';
}

/** Wrong games that show differently, but in one part and on the cases of one category, most likely have one cause. */
function mergeRelated(
  assignment: Assignment,
  byFault: readonly JudgedRun[][],
): Map<string | undefined, string | undefined> {
  const groups = byFault
    .filter(([{ fault }]) => fault?.kind === 'logic')
    .map((group) => ({
      cause: group[0].fault?.cause,
      parts: group.map((judged) => skillOf(assignment, judged)?.part),
      categories: group.flatMap(({ test }) => test.categories).filter((category) => category !== RANDOM),
    }));
  const merged = new Map<string | undefined, string | undefined>();
  for (const { cause, parts, categories } of groups) {
    const related = groups.find(
      (other) =>
        other.parts.some((part) => parts.includes(part)) &&
        (categories.length === 0 || other.categories.some((category) => categories.includes(category))),
    );
    merged.set(cause, merged.get(related?.cause) ?? cause);
  }
  return merged;
}

function mistakesOf(hypotheses: readonly Hypothesis[], { run, fault }: JudgedRun): Mistake[] {
  const misuse = fault?.kind === 'misuse' && run.misuse && MISUSE_MISTAKES[run.misuse.tag];
  if (hypotheses.length === 0 && misuse) return [misuse];
  return [...new Set(hypotheses.map(({ mistake }) => mistake))].map(({ id, summary }) => ({ id, summary }));
}

/** A wrong game, an early part of the handout and a board with room on it are each worth more than a small input. */
function clearest(assignment: Assignment, runs: readonly JudgedRun[]): JudgedRun {
  const costs = runs.map(
    (judged) =>
      sizeOf(judged) +
      (judged.fault?.kind === 'logic' ? 0 : 100_000) +
      2_000 * rankOf(assignment, skillOf(assignment, judged)?.part) +
      (isAboutCalling(judged.test) ? 50_000 : 0) +
      400 * narrownessOf(assignment, judged.test),
  );
  return runs[costs.indexOf(Math.min(...costs))];
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}
