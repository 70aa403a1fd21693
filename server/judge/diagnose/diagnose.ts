import { isDeepStrictEqual } from 'node:util';
import type { Mistake } from '../assignment';
import type { CaseRunner } from '../compare/case-runner';
import { type Fault, judgeRun } from '../compare/judged-run';
import type { SuiteResults } from '../compare/outcomes';
import type { CodeRemark } from '../cpp/errors';
import type { CrashSite } from '../cpp/sanitizer';
import type { Inspector } from '../run/inspector';
import { type Cause, findCauses } from './causes';

const UNSET_VARIABLE: Mistake = {
  id: 'unset-variable',
  summary: 'A variable is read before it has been given a value. Set it where it is declared or allocated.',
};

const TELLTALES: Partial<Record<string, RegExp>> = {
  exit: /\b(_?exit|_Exit|quick_exit)\s*\(/g,
  'stale-output': /\b(ios|ios_base|[a-z]*fstream)::(app|ate)\b/g,
  'file-name': /(fstream\s+\w+|open(_s)?)\s*[({]([^"();]*,)?\s*"[^"]*\.\w+"/g,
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
  // One unset variable can show in many ways.
  const [first, ...others] = causes.filter(({ mistakes }) => mistakes[0] === UNSET_VARIABLE);
  const alike = others.filter(({ site }) => isDeepStrictEqual(site?.location, first.site?.location));
  return causes
    .filter((cause) => !alike.includes(cause))
    .map((cause) =>
      cause === first ? { ...first, cases: [first, ...alike].flatMap(({ cases }) => cases) } : cause,
    );
}

/** They take another compile, so they are fetched only for a failure that has neither a name nor a line. */
export async function warningsFor(causes: readonly Cause[], inspector: Inspector): Promise<CodeRemark[]> {
  const isUnexplained = causes.some(
    ({ mistakes, site, example }) => mistakes.length === 0 && !site && example.run.output !== '',
  );
  return isUnexplained ? inspector.moreWarnings() : [];
}

/** Wrong words, a fixed name and the like stand in the code as they are. */
function siteInText(inspector: Inspector, { kind, cause, difference }: Fault): CrashSite | undefined {
  const { expected, actual } = (kind === 'format' && difference?.lines) || { expected: '', actual: '' };
  const location = TELLTALES[cause]
    ? inspector.placeOf(TELLTALES[cause])
    : inspector.placeOfWords(actual, expected);
  return location && { location };
}

async function inspect(
  inspector: Inspector,
  { assignment }: CaseRunner,
  { example, mistakes }: Cause,
): Promise<Partial<Cause>> {
  const { test, run, fault } = example;
  const site =
    run.ending === 'crash' || run.misuse ? await inspector.locate(test, run) : siteInText(inspector, fault);
  const unset = fault.kind === 'file' ? undefined : await inspector.findUnset(test, run);
  if (!unset) return { site };

  // Something else may be unset too, so it is the cause only if the fault goes with it.
  const left = judgeRun(assignment, test, unset.withZeros, false).fault;
  const isAnother = left?.cause !== fault.cause || !isDeepStrictEqual(left.difference, fault.difference);
  const isCause = !left || (isAnother && (mistakes.length === 0 || fault.kind !== 'logic'));
  return isCause
    ? { mistakes: [UNSET_VARIABLE], site: unset.location ? { location: unset.location } : site }
    : { site };
}
