import type { CaseRunner } from '../compare/case-runner';
import type { JudgedRun } from '../compare/judged-run';

export const sizeOf = ({ test, run }: JudgedRun): number =>
  test.input.length + (test.stdin?.length ?? 0) + run.output.length / 20;

/** Makes a failing case simpler for as long as it stays fair and fails for the same cause. Returns every run. */
export async function shrink(runner: CaseRunner, start: JudgedRun, deadline: number): Promise<JudgedRun[]> {
  const { assignment } = runner;
  const runs: JudgedRun[] = [];
  const tried = new Set([start.test.input + start.test.stdin]);
  let best = start;
  for (let hasShrunk = true; hasShrunk && best.fault;) {
    hasShrunk = false;
    for (const test of assignment.simplify(best.test, best.fault.difference?.step)) {
      if (performance.now() > deadline) return runs;
      const key = test.input + test.stdin;
      if (tried.has(key) || assignment.unfairness(test)) continue;
      tried.add(key);
      const judged = await runner.run(test, start.run.ending === 'hang' ? 'brief' : 'full');
      runs.push(judged);
      if (judged.fault?.cause !== best.fault.cause) continue;
      best = judged;
      hasShrunk = true;
      break;
    }
  }
  return runs;
}
