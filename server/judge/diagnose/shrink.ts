import type { Examiner } from '../compare/case-runner';
import type { Trial } from '../compare/judged-run';

export const sizeOf = ({ test, run }: Trial): number =>
  test.input.length + (test.stdin?.length ?? 0) + run.output.length / 20;

/** Makes a failing case simpler for as long as it stays fair and fails for the same cause. Returns every run. */
export async function shrink(examiner: Examiner, start: Trial, deadline: number): Promise<Trial[]> {
  const { assignment } = examiner;
  const trials: Trial[] = [];
  const tried = new Set([start.test.input + start.test.stdin]);
  let best = start;
  for (let hasShrunk = true; hasShrunk && best.finding;) {
    hasShrunk = false;
    for (const test of assignment.simplify(best.test, best.finding)) {
      if (performance.now() > deadline) return trials;
      const key = test.input + test.stdin;
      if (tried.has(key) || assignment.unfairness(test)) continue;
      tried.add(key);
      const trial = await examiner.examine(test);
      trials.push(trial);
      if (trial.finding?.cause !== best.finding.cause) continue;
      best = trial;
      hasShrunk = true;
      break;
    }
  }
  return trials;
}
