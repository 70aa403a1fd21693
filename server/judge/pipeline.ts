import type { Requirement } from '../requirements';
import { requirementsOf } from './checks/requirements';
import type { Outcome } from './compare/outcomes';
import { build, type Compilation, type Project, selectionFor } from './cpp/build';
import { codeOf, type Source } from './cpp/sources';
import { diagnose, warningsFor } from './diagnose/diagnose';
import { playRound, type RoundPlan, seePastMemory } from './diagnose/rounds';
import { mark } from './marks/mark';
import type { Weights } from './marks/marks';
import { reportOf, resultOf } from './report/assemble';
import type { CaseResult, Report } from './report/report';
import { type Inspector, inspectorFor } from './run/inspector';
import { builtProgram, type Program } from './run/program';

/** The cases that the first stage, `suite`, has chosen, and how to run them. */
export interface TestPlan extends Omit<RoundPlan, 'code' | 'onOutcome'> {
  /** Whether the cases cover every part of the handout. */
  readonly isWholeSuite: boolean;
  readonly skipsRequirements?: boolean;
  readonly weights?: Weights;
  readonly onResult?: (result: CaseResult) => void;
}

/** What is known of a program that was built from C++. */
interface Built extends Compilation {
  readonly requirements?: readonly Requirement[];
  readonly inspector?: Inspector;
}

/** It explains the failures, and changes no result. It may run the program, so the workspace must still be there. */
export type Reporter = (options: { readonly shrinks: boolean }) => Promise<Report>;

export async function judgeProject(project: Project, plan: TestPlan): Promise<Reporter> {
  const { assignment, weights, timeLimit } = plan;
  const check = async (units: readonly Source[]): Promise<Requirement[] | undefined> =>
    plan.skipsRequirements ? undefined : requirementsOf(project, units);
  // cpp, and checks while the compiler works. The linker may ask for more files.
  const selection = selectionFor(project);
  const [made, checked] = await Promise.all([build(project, selection), check(selection.units)]);
  const requirements = made.units.length > selection.units.length ? await check(made.units) : checked;
  if (!('built' in made)) {
    const marking = mark(assignment, undefined, [], weights);
    return () => Promise.resolve(reportOf(assignment, made, { requirements, marking }));
  }
  const program = builtProgram(project, made.built);
  const inspector = inspectorFor(project, made, program, timeLimit);
  return judgeProgram(program, plan, { ...made, requirements, inspector });
}

/** A program in another language joins here. */
export async function judgeProgram(
  program: Program,
  plan: TestPlan,
  built: Built = { units: [], milliseconds: 0 },
): Promise<Reporter> {
  const { assignment, isWholeSuite, weights, onResult } = plan;
  const { requirements, inspector } = built;
  // run and compare
  const onOutcome = (outcome: Outcome): void => onResult?.(resultOf(assignment, outcome));
  const roundPlan = { ...plan, code: codeOf(built.units), onOutcome };
  const round = await playRound(program, roundPlan);
  // marks
  const hasRunAll = round.outcomes.every(({ status }) => status !== 'skipped') && !plan.otherCases?.length;
  const charges =
    hasRunAll && inspector ? await seePastMemory(round.charges, roundPlan, inspector) : round.charges;
  const marking =
    hasRunAll && charges.length > 0 ? mark(assignment, charges, requirements ?? [], weights) : undefined;

  return async ({ shrinks }) => {
    // diagnose
    const causes = await diagnose(round.study.runner, round, shrinks, inspector);
    const warnings = [
      ...(built.warnings ?? []),
      ...(shrinks && inspector ? await warningsFor(causes, inspector) : []),
    ];
    // report
    const findings = { ...round, causes, charges: isWholeSuite ? charges : undefined };
    return reportOf(assignment, { ...built, warnings }, { requirements, marking }, findings);
  };
}
