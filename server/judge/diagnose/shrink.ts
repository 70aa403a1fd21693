import type { Assignment, Case } from '../assignment';
import type { CaseRunner } from '../compare/case-runner';
import type { JudgedRun } from '../compare/judged-run';

/** On a narrower board there is no seeing which way an actor went, or should have. */
const CLEAR_SIDE = 3;
/** A run that has to be stopped takes as long as this many others. */
const COST_OF_A_BREACH = 12;
const TIE_BREAK = 1e-6;

/** Of two that are equally long, the one with the smaller numbers is the smaller. */
export function sizeOf({ test, run }: JudgedRun): number {
  const given = test.input + (test.stdin ?? '');
  const numbers = given.match(/\d+/g)?.map(Number) ?? [];
  const largest = numbers.reduce((most, number) => Math.max(most, number), 0);
  return given.length + run.output.length / 20 + largest * TIE_BREAK;
}

/** How many rows and columns the board lacks to show a move clearly. */
export function narrownessOf(assignment: Assignment, test: Case): number {
  const replay = assignment.rightGame(test)?.replay;
  if (!replay) return 0;
  const { rows, columns } = replay.boardAt(replay.firstStep);
  return Math.max(CLEAR_SIDE - rows, 0) + Math.max(CLEAR_SIDE - columns, 0);
}

/**
 * Makes a failing case simpler for as long as it stays fair, clear, and failing for the same cause. Returns every run.
 * The budget is in runs and not in time, so that one program always gets one example.
 */
export async function shrink(
  runner: CaseRunner,
  start: JudgedRun,
  isAlike: (judged: JudgedRun) => boolean,
  budget: number,
): Promise<JudgedRun[]> {
  const { assignment } = runner;
  const narrowest = narrownessOf(assignment, start.test);
  const runs: JudgedRun[] = [];
  const tried = new Set([start.test.input + start.test.stdin]);
  let best = start;
  for (let hasShrunk = true; hasShrunk && best.fault;) {
    hasShrunk = false;
    for (const test of assignment.simplify(best.test, best.fault.difference?.step)) {
      if (budget <= 0) return runs;
      const key = test.input + test.stdin;
      if (tried.has(key) || assignment.unfairness(test) || narrownessOf(assignment, test) > narrowest)
        continue;
      tried.add(key);
      const judged = await runner.run(test, start.run.ending === 'hang' ? 'brief' : 'full');
      budget -= judged.run.breach ? COST_OF_A_BREACH : 1;
      runs.push(judged);
      if (judged.fault?.cause !== best.fault.cause || !isAlike(judged)) continue;
      best = judged;
      hasShrunk = true;
      break;
    }
  }
  return runs;
}
