import pLimit from 'p-limit';
import type { Case, Unfairness } from '../assignment';
import { counts, isOpen } from '../suite/cases';
import { isTooLarge, withFairness } from '../suite/own-files';
import type { CaseRunner } from './case-runner';
import type { JudgedRun } from './judged-run';
import type { Study } from './study';

/** What is worth saying of a case that does not count. */
export type Note =
  | { readonly tag: 'notAttempted' }
  | {
      /** A program `trips` on a case in which it gets further once the case is mended. */
      readonly tag:
        'notRun' | 'noGame' | 'crashes' | 'doesNotStop' | 'playsAlike' | 'playsDifferently' | 'trips';
      readonly reason: Unfairness;
    };

/** What came of one case. */
export interface Outcome {
  readonly test: Case;
  readonly status: 'passed' | 'failed' | 'note' | 'skipped';
  readonly note?: Note;
  readonly milliseconds: number;
  readonly judged?: JudgedRun;
}

/** One pass over a solution. */
export interface Round {
  readonly cases: readonly Case[];
  /** Run, unreported, only if a case fails: a mistake is never named on part of the evidence. */
  readonly otherCases?: readonly Case[];
  /** All the code that was compiled. */
  readonly code: string;
  readonly jobs: number;
  /** Once this many cases have failed by running out of time, those after them are skipped. */
  readonly mostHangs: number;
  /** Called in the order of the cases. */
  readonly onOutcome?: (outcome: Outcome) => void;
}

export interface SuiteResults {
  readonly outcomes: readonly Outcome[];
  /** The runs of the cases that count. */
  readonly evidence: readonly JudgedRun[];
}

export async function runSuite(
  { runner, adapt }: Pick<Study, 'runner' | 'adapt'>,
  round: Round,
): Promise<SuiteResults> {
  const outcomes = await runCases(runner, { ...round, cases: round.cases.map(adapt) });
  const hasFailed = outcomes.some(({ status }) => status === 'failed');
  const cases = hasFailed ? (round.otherCases ?? []).map(adapt).filter(counts) : [];
  const others = await runCases(runner, { ...round, cases, onOutcome: undefined });
  return { outcomes, evidence: evidenceIn([...outcomes, ...others]) };
}

export function evidenceIn(outcomes: readonly Outcome[]): JudgedRun[] {
  return outcomes.flatMap(({ test, note, judged }) => (judged && counts(test) && !note ? judged : []));
}

/** Outcomes are taken in order, so which cases are skipped does not depend on which run ends first. */
async function runCases(runner: CaseRunner, round: Round): Promise<Outcome[]> {
  const { cases, jobs, mostHangs, onOutcome } = round;
  const limit = pLimit(jobs);
  const hangs: number[] = [];
  const isSkipped = (index: number): boolean => hangs.filter((at) => at < index).length >= mostHangs;
  const runs = cases.map((test, index) =>
    limit(async () => {
      const outcome = isSkipped(index) ? undefined : await outcomeOf(runner, test, round.code);
      if (outcome?.status === 'failed' && outcome.judged?.run.ending === 'hang') hangs.push(index);
      return outcome;
    }),
  );
  const allEnded = Promise.allSettled(runs);
  try {
    const outcomes: Outcome[] = [];
    for (const [index, test] of cases.entries()) {
      const outcome = await runs[index];
      outcomes.push(outcome && !isSkipped(index) ? outcome : { test, status: 'skipped', milliseconds: 0 });
      onOutcome?.(outcomes[index]);
    }
    return outcomes;
  } finally {
    // No run may outlive the workspace, also after a fault or a cancellation.
    await allEnded;
  }
}

async function outcomeOf(runner: CaseRunner, test: Case, code: string): Promise<Outcome> {
  const reason = test.unfairness;
  if (reason && isTooLarge(runner.assignment, test))
    return { test, status: 'note', note: { tag: 'notRun', reason }, milliseconds: 0 };

  const judged = await runner.run(test, reason ? 'brief' : 'full');
  const note = reason ? await noteOn(runner, judged, reason) : excuseFor(runner, judged, code);
  const status = note ? 'note' : judged.fault && !reason ? 'failed' : 'passed';
  return { test, status, note, milliseconds: Math.round(judged.run.milliseconds), judged };
}

function excuseFor(
  { assignment }: CaseRunner,
  { test, fault, observation }: JudgedRun,
  code: string,
): Note | undefined {
  const isExcused =
    test.isExtraCredit && fault && !assignment.attemptsExtraCredit?.(code, observation.difference());
  return isExcused ? { tag: 'notAttempted' } : undefined;
}

/** One of our own cases gets none if it goes as it does in Gridworld. */
async function noteOn(
  runner: CaseRunner,
  { test, run, observation }: JudgedRun,
  reason: Unfairness,
): Promise<Note | undefined> {
  const { assignment } = runner;
  if (!assignment.rightGame(test)) return { tag: 'noGame', reason };
  const differs = (observation.difference()?.kind ?? 'format') !== 'format';
  if (run.ending !== 'crash' && !run.breach && !differs)
    return isOpen(test) ? undefined : { tag: 'playsAlike', reason };

  const mended = assignment.mended?.(test);
  if (mended && counts(withFairness(assignment, mended))) {
    const control = await runner.run(mended);
    if (control.observation.standing().shown.length > observation.standing().shown.length || !control.fault)
      return { tag: 'trips', reason };
  }
  return {
    tag: run.ending === 'crash' ? 'crashes' : run.breach ? 'doesNotStop' : 'playsDifferently',
    reason,
  };
}
