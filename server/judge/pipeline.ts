import type { Settings } from '../core/settings';
import type { Assignment, Case } from './assignment';
import { CaseRunner, type Terms } from './compare/case-runner';
import { type Outcome, runCases } from './compare/outcomes';
import { build, type Project } from './cpp/build';
import { withIncludes } from './cpp/sources';
import { findCauses } from './diagnose/causes';
import type { Workspace } from './process/workspace';
import { type Compilation, failureOf, reportOf, resultOf } from './report/assemble';
import type { CaseResult, Report } from './report/report';
import { type CrashLocator, crashLocator } from './run/crash-site';
import { builtProgram, type Program } from './run/program';
import { counts } from './suite/cases';

/** What the first stage, `suite`, has chosen, and how to run it. */
export interface TestPlan extends Terms {
  readonly assignment: Assignment;
  readonly cases: readonly Case[];
  /** Run, unreported, only if a case fails: a mistake is never named on part of the evidence. */
  readonly otherCases?: readonly Case[];
  readonly workspace: Workspace;
  readonly settings?: Settings;
  readonly jobs: number;
  readonly onResult?: (result: CaseResult) => void;
}

/** The last two stages, which change no result. Shrinking runs the program again, so the workspace must still be there. */
export type Reporter = (options: { readonly shrinks: boolean }) => Promise<Report>;

/** suite → cpp → run → compare → diagnose → report */
export async function judgeProject(
  project: Omit<Project, 'assignment' | 'workspace'>,
  plan: TestPlan,
): Promise<Reporter> {
  const { assignment, workspace } = plan;
  const whole = { ...project, assignment, workspace };
  const started = performance.now();
  const built = await build(whole);
  const compilation = { ...built, milliseconds: performance.now() - started };
  if ('failure' in built) return () => Promise.resolve(reportOf(assignment, compilation));

  const program = builtProgram(assignment, built.executable, project.compiler.env);
  return judgeProgram(program, plan, compilation, crashLocator(whole, built));
}

/** A program in another language joins here. */
export async function judgeProgram(
  program: Program,
  plan: TestPlan,
  compilation: Compilation = { units: [], milliseconds: 0 },
  locateCrash?: CrashLocator,
): Promise<Reporter> {
  const { assignment, settings, jobs, onResult } = plan;
  const runner = new CaseRunner(assignment, program, plan.workspace, plan);
  const code = withIncludes(compilation.units)
    .map((source) => source.code)
    .join('\n');

  const onOutcome = (outcome: Outcome): void => onResult?.(resultOf(assignment, outcome));
  const outcomes = await runCases(runner, plan.cases, { settings, code, jobs, onOutcome });
  const failed = new Set(outcomes.filter(({ status }) => status === 'failed').map(({ test }) => test.name));
  const otherCases = failed.size > 0 ? (plan.otherCases ?? []).filter(counts) : [];
  const others = await runCases(runner, otherCases, { settings, code, jobs });
  const evidence = [...outcomes, ...others].flatMap(({ judged }) => judged ?? []);

  return async ({ shrinks }) => {
    const failures = [];
    for (const cause of await findCauses(runner, evidence, shrinks)) {
      const cases = cause.cases.filter((name) => failed.has(name));
      if (cases.length === 0) continue;
      const site = cause.example.run.ending === 'crash' ? await locateCrash?.(cause.example.test) : undefined;
      failures.push(failureOf(assignment, { ...cause, cases }, site));
    }
    return reportOf(assignment, compilation, outcomes, failures);
  };
}
