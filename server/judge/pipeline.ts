import type { Requirement } from '../requirements';
import { requirementsOf } from './checks/requirements';
import { evidenceIn, type Outcome, type Round, runSuite, type SuiteResults } from './compare/outcomes';
import { type Study, study, type StudyPlan } from './compare/study';
import { build, type Compilation, type Project } from './cpp/build';
import { codeOf } from './cpp/sources';
import { type Charge, chargesOf, isMostlyHidden, seenPast } from './diagnose/charges';
import { diagnose } from './diagnose/diagnose';
import { mark } from './marks/mark';
import type { Weights } from './marks/marks';
import type { Workspace } from './process/workspace';
import { reportOf, resultOf } from './report/assemble';
import type { CaseResult, Report } from './report/report';
import { type Inspector, inspectorFor } from './run/inspector';
import { builtProgram, type Program } from './run/program';
import { goAlike, runCase } from './run/run';
import { TimedRunner } from './run/timed-runner';
import { isFileAlone } from './suite/cases';

/** The cases that the first stage, `suite`, has chosen, and how to run them. */
export interface TestPlan extends Omit<Round, 'code' | 'onOutcome'>, StudyPlan {
  readonly workspace: Workspace;
  /** Whether the cases cover every part of the handout. */
  readonly isWholeSuite: boolean;
  readonly skipsRequirements?: boolean;
  readonly weights?: Weights;
  /** For one run, in milliseconds. */
  readonly timeLimit: number;
  readonly onResult?: (result: CaseResult) => void;
}

/** The last two stages, which change no result. They may run the program, so the workspace must still be there. */
export type Reporter = (options: { readonly shrinks: boolean }) => Promise<Report>;

export async function judgeProject(project: Project, plan: TestPlan): Promise<Reporter> {
  const { assignment, weights } = plan;
  // cpp
  const made = await build(project);
  // checks
  const requirements = plan.skipsRequirements ? undefined : await requirementsOf(project, made.units);
  if (!('built' in made)) {
    const marking = mark(assignment, undefined, [], weights);
    return () => Promise.resolve(reportOf(assignment, made, { requirements, marking }));
  }
  const program = builtProgram(project, made.built);
  return judgeProgram(
    program,
    plan,
    made,
    requirements,
    inspectorFor(project, made, program, plan.timeLimit),
  );
}

/** A program in another language joins here. */
export async function judgeProgram(
  program: Program,
  plan: TestPlan,
  built: Compilation = { units: [], milliseconds: 0 },
  requirements?: readonly Requirement[],
  inspector?: Inspector,
): Promise<Reporter> {
  const { assignment, isWholeSuite, weights, onResult } = plan;
  const code = codeOf(built.units);
  // run and compare
  const onOutcome = (outcome: Outcome): void => onResult?.(resultOf(assignment, outcome));
  const { studied, results, charges: strict } = await tryCases(program, { ...plan, code, onOutcome });
  const { outcomes } = results;

  // marks
  const hasRunAll = outcomes.every(({ status }) => status !== 'skipped') && !plan.otherCases?.length;
  const forgiving =
    hasRunAll && isMostlyHidden(strict) ? await forgivingIfOther(plan, strict, inspector) : undefined;
  const charges = forgiving
    ? seenPast(strict, (await tryCases(forgiving, { ...plan, code })).charges)
    : strict;
  const marking =
    hasRunAll && charges.length > 0 ? mark(assignment, charges, requirements ?? [], weights) : undefined;

  return async ({ shrinks }) => {
    // diagnose
    const causes = await diagnose(studied.runner, results, shrinks, inspector);
    const isUnexplained = causes.some(
      ({ mistakes, site, example }) => mistakes.length === 0 && !site && example.run.output !== '',
    );
    const more = shrinks && isUnexplained ? await inspector?.moreWarnings() : undefined;
    const compilation = { ...built, warnings: [...(built.warnings ?? []), ...(more ?? [])] };
    // report
    return reportOf(
      assignment,
      compilation,
      { requirements, marking },
      { study: studied, outcomes, causes, charges: isWholeSuite ? charges : undefined },
    );
  };
}

/** Only the cases that every student gets are charged, so the points are the same in `test` and in `grade`. */
async function tryCases(
  program: Program,
  plan: TestPlan & Round,
): Promise<{ studied: Study; results: SuiteResults; charges: Charge[] }> {
  const { assignment, workspace, timeLimit, code } = plan;
  const studied = await study(new TimedRunner(assignment, program, workspace, timeLimit), plan, code);
  const results = await runSuite(studied, plan);
  const charges = chargesOf(assignment, evidenceIn(results.outcomes.filter(({ test }) => !test.isOwn)));
  return { studied, results, charges };
}

/** One case shows whether a second round would see any further. */
async function forgivingIfOther(
  { assignment, workspace, timeLimit }: TestPlan,
  charges: readonly Charge[],
  inspector?: Inspector,
): Promise<Program | undefined> {
  const sample = charges.findLast(
    ({ hidden, judged }) => hidden.size > 0 && isFileAlone(judged.test),
  )?.judged;
  const program = sample && (await inspector?.forgiving());
  return program &&
    !goAlike(sample.run, await runCase(program, assignment, workspace, sample.test, timeLimit))
    ? program
    : undefined;
}
