import type { CaseRunner } from '../compare/case-runner';
import type { SuiteResults } from '../compare/outcomes';
import type { CrashLocator } from '../run/crash-site';
import { type Cause, findCauses } from './causes';

/** The causes of the reported cases' failures, each crash with its line where that can be found. */
export async function diagnose(
  runner: CaseRunner,
  { outcomes, evidence }: SuiteResults,
  shrinks: boolean,
  locateCrash?: CrashLocator,
): Promise<Cause[]> {
  const reported = new Set(outcomes.map(({ test }) => test.name));
  const causes: Cause[] = [];
  for (const cause of await findCauses(runner, evidence, shrinks)) {
    const cases = cause.cases.filter((name) => reported.has(name));
    if (cases.length === 0) continue;
    const { test, run } = cause.example;
    causes.push({ ...cause, cases, site: run.ending === 'crash' ? await locateCrash?.(test) : undefined });
  }
  return causes;
}
