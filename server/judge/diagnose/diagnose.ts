import type { Mistake } from '../assignment';
import type { CaseRunner } from '../compare/case-runner';
import { judgeRun } from '../compare/judged-run';
import type { SuiteResults } from '../compare/outcomes';
import type { Inspector } from '../run/inspector';
import { type Cause, findCauses } from './causes';

const UNSET_VARIABLE: Mistake = {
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
      causes.push({ ...cause, cases, ...(inspector && (await inspect(inspector, runner, cause))) });
  }
  return causes;
}

async function inspect(
  inspector: Inspector,
  { assignment }: CaseRunner,
  { example, mistakes }: Cause,
): Promise<Partial<Cause>> {
  const { test, run, fault } = example;
  const site = run.ending === 'crash' || run.misuse ? await inspector.locate(test, run) : undefined;
  const unset = fault.kind === 'file' ? undefined : await inspector.findUnset(test, run);
  if (!unset) return { site };

  // Something else may be unset too, so it is the cause only if the fault goes with it.
  const left = judgeRun(assignment, test, unset.withZeros, false).fault;
  const isAnother = left?.cause !== fault.cause || left.difference?.message !== fault.difference?.message;
  const isCause = !left || (isAnother && (mistakes.length === 0 || fault.kind !== 'logic'));
  return isCause
    ? { mistakes: [UNSET_VARIABLE], site: unset.location ? { location: unset.location } : site }
    : { site };
}
