import type { Requirement } from '../requirements';
import { requirementsOf } from './checks/requirements';
import { evidenceIn, type Outcome, type Round, runSuite } from './compare/outcomes';
import { study, type StudyPlan } from './compare/study';
import { build, type Compilation, type Project } from './cpp/build';
import { codeOf } from './cpp/sources';
import { chargesOf } from './diagnose/charges';
import { diagnose } from './diagnose/diagnose';
import { mark } from './marks/mark';
import type { Weights } from './marks/marks';
import type { Workspace } from './process/workspace';
import { reportOf, resultOf } from './report/assemble';
import type { CaseResult, Report } from './report/report';
import { type Inspector, inspectorFor } from './run/inspector';
import { builtProgram, type Program } from './run/program';
import { TimedRunner } from './run/timed-runner';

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
  const { assignment, workspace, timeLimit, isWholeSuite, weights, onResult } = plan;
  // run
  const timed = new TimedRunner(assignment, program, workspace, timeLimit);
  // compare
  const code = codeOf(built.units);
  const studied = await study(timed, plan, code);
  const onOutcome = (outcome: Outcome): void => onResult?.(resultOf(assignment, outcome));
  const results = await runSuite(studied, { ...plan, code, onOutcome });
  const { outcomes } = results;
  // marks: from the cases that every student gets, and so the same in `test` and `grade`
  const hasRunAll = outcomes.every(({ status }) => status !== 'skipped') && !plan.otherCases?.length;
  const charges = chargesOf(assignment, evidenceIn(outcomes.filter(({ test }) => !test.isOwn)));
  const marking =
    hasRunAll && charges.length > 0 ? mark(assignment, charges, requirements ?? [], weights) : undefined;

  return async ({ shrinks }) => {
    // diagnose
    const causes = await diagnose(studied.runner, results, shrinks, inspector);
    // report
    return reportOf(
      assignment,
      built,
      { requirements, marking },
      { study: studied, outcomes, causes, charges: isWholeSuite ? charges : undefined },
    );
  };
}
