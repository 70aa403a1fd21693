import type { Mistake } from '../assignment';
import type { CaseRunner } from '../compare/case-runner';
import type { SuiteResults } from '../compare/outcomes';
import type { Inspector } from '../run/inspector';
import { type Cause, findCauses } from './causes';

export const UNSET_VARIABLE: Mistake = {
  id: 'unset-variable',
  summary: 'A variable is read before it has been given a value. Set it where it is declared or allocated.',
};

/** The causes of the reported cases' failures, each with its line where that can be found. */
export async function diagnose(
  runner: CaseRunner,
  { outcomes, evidence }: SuiteResults,
  shrinks: boolean,
  inspector?: Inspector,
): Promise<Cause[]> {
  const reported = new Set(outcomes.map(({ test }) => test.name));
  const causes: Cause[] = [];
  for (const cause of await findCauses(runner, evidence, shrinks)) {
    const cases = cause.cases.filter((name) => reported.has(name));
    if (cases.length > 0)
      causes.push({ ...cause, cases, ...(inspector && (await inspect(inspector, cause))) });
  }
  return causes;
}

async function inspect(inspector: Inspector, { example: { test, run } }: Cause): Promise<Partial<Cause>> {
  const site = run.ending === 'crash' || run.misuse ? await inspector.locate(test) : undefined;
  const unset = await inspector.findUnset(test, run);
  if (!unset) return { site };
  return { mistakes: [UNSET_VARIABLE], site: unset.location ? { location: unset.location } : site };
}
