import pLimit from 'p-limit';
import { DEFAULT_SETTINGS, type Settings } from '../../core/settings';
import type { Assignment, Case, Unfairness } from '../assignment';
import { counts, isOpen } from '../suite/cases';
import { canRun } from '../suite/own-files';
import type { CaseRunner } from './case-runner';
import type { JudgedRun } from './judged-run';

/** What is worth saying of a case that does not count. */
export type Note =
  | { readonly tag: 'notAttempted' }
  | {
      readonly tag: 'notRun' | 'crashes' | 'doesNotStop' | 'playsAlike' | 'playsDifferently';
      readonly reason: Unfairness;
    }
  | { readonly tag: 'otherReading'; readonly reason: Unfairness; readonly settings: Settings };

/** What came of one case. */
export interface Outcome {
  readonly test: Case;
  readonly status: 'passed' | 'failed' | 'note' | 'skipped';
  readonly note?: Note;
  readonly milliseconds: number;
  /** Set if the case counts and was run, which makes it evidence. */
  readonly judged?: JudgedRun;
}

/** One pass over a solution. */
export interface Round {
  readonly cases: readonly Case[];
  /** Run, unreported, only if a case fails: a mistake is never named on part of the evidence. */
  readonly otherCases?: readonly Case[];
  /** The course's readings. They decide only which notes are given. */
  readonly settings?: Settings;
  /** All the code that was compiled. */
  readonly code: string;
  readonly jobs: number;
  /** Once failed runs that had to be stopped have taken this many milliseconds, the other cases are skipped. */
  readonly patience: number;
  readonly onOutcome?: (outcome: Outcome) => void;
}

export interface SuiteResults {
  readonly outcomes: readonly Outcome[];
  readonly evidence: readonly JudgedRun[];
}

export async function runSuite(runner: CaseRunner, round: Round): Promise<SuiteResults> {
  const outcomes = await runCases(runner, round);
  const hasFailed = outcomes.some(({ status }) => status === 'failed');
  const cases = hasFailed ? (round.otherCases ?? []).filter(counts) : [];
  const others = await runCases(runner, { ...round, cases, onOutcome: undefined });
  return { outcomes, evidence: [...outcomes, ...others].flatMap(({ judged }) => judged ?? []) };
}

async function runCases(runner: CaseRunner, round: Round): Promise<Outcome[]> {
  const { cases, jobs, patience, onOutcome } = round;
  const limit = pLimit(jobs);
  let timeLost = 0;
  const outcomes = cases.map((test) =>
    limit(async () => {
      const outcome: Outcome =
        timeLost > patience
          ? { test, status: 'skipped', milliseconds: 0 }
          : await outcomeOf(runner, test, round);
      if (outcome.status === 'failed' && outcome.judged?.run.breach) timeLost += outcome.milliseconds;
      onOutcome?.(outcome);
      return outcome;
    }),
  );
  // No run may outlive the workspace, also after a fault or a cancellation.
  await Promise.allSettled(outcomes);
  return Promise.all(outcomes);
}

async function outcomeOf(
  runner: CaseRunner,
  test: Case,
  { code, settings = DEFAULT_SETTINGS }: Round,
): Promise<Outcome> {
  const { assignment } = runner;
  const reason = test.unfairness;
  if (reason && !canRun(assignment, test))
    return { test, status: 'note', note: { tag: 'notRun', reason }, milliseconds: 0 };

  const judged = await runner.run(test, reason ? 'brief' : 'full');
  const milliseconds = Math.round(judged.run.milliseconds);
  const note = reason ? noteOn(assignment, judged, reason, settings) : excuseFor(assignment, judged, code);
  if (note || reason) return { test, status: note ? 'note' : 'passed', note, milliseconds };
  return { test, status: judged.fault ? 'failed' : 'passed', milliseconds, judged };
}

function excuseFor(
  assignment: Assignment,
  { test, fault, observation }: JudgedRun,
  code: string,
): Note | undefined {
  const isExcused =
    test.isExtraCredit &&
    fault &&
    !assignment.attemptsExtraCredit?.(code, observation.difference(DEFAULT_SETTINGS));
  return isExcused ? { tag: 'notAttempted' } : undefined;
}

/** One of our own cases gets none if it goes as it does in Gridworld. */
function noteOn(
  assignment: Assignment,
  { test, run, observation }: JudgedRun,
  reason: Unfairness,
  settings: Settings,
): Note | undefined {
  if (run.ending === 'crash') return { tag: 'crashes', reason };
  if (run.breach) return { tag: 'doesNotStop', reason };
  const follows = (reading: Settings): boolean => observation.difference(reading)?.kind !== 'logic';
  if (follows(settings)) return isOpen(test) ? undefined : { tag: 'playsAlike', reason };

  const other = assignment.otherReading(reason, settings);
  return other && follows(other)
    ? { tag: 'otherReading', reason, settings: other }
    : { tag: 'playsDifferently', reason };
}
