import pLimit from 'p-limit';
import { DEFAULT_SETTINGS, type Settings } from '../core/settings';
import type { Assignment, Case } from './assignment';
import { build, compile, type Project, type Recipe } from './cpp/build';
import { findCrashSite, SANITIZER_ENV, SANITIZER_FLAGS } from './cpp/sanitizer';
import { CaseRunner, type Terms } from './compare/case-runner';
import { type Explained, explainFailures } from './diagnose/causes';
import { noteOn } from './report/notes';
import type { Workspace } from './process/workspace';
import { builtProgram, type Program, runCase } from './run/program';
import type { CaseResult, Failure, Report } from './report/report';
import { canRun, counts } from './suite/cases';
import type { JudgedRun } from './compare/judged-run';

export interface TestPlan extends Terms {
  readonly assignment: Assignment;
  readonly cases: readonly Case[];
  /** Run, unreported, only if a case fails: a mistake is never named on part of the evidence. */
  readonly otherCases?: readonly Case[];
  readonly settings?: Settings;
  readonly jobs: number;
  readonly shrinks: boolean;
  readonly onResult?: (result: CaseResult) => void;
}

const SANITIZED_RUN_MS = 10_000;
const NOT_ATTEMPTED =
  'Interactive mode is extra credit, and your program does not seem to have it. It does not count.';

export async function judgeProject(project: Project, plan: TestPlan): Promise<Report> {
  const { assignment } = plan;
  const started = performance.now();
  const built = await build(project);
  const compiled = {
    sources: built.units.map(({ path }) => path),
    compileMilliseconds: Math.round(performance.now() - started),
  };
  if ('failure' in built) {
    const compileFailure = built.failure;
    return {
      version: 1,
      assignment: assignment.name,
      verdict: 'compile-error',
      ...compiled,
      compileFailure,
      cases: [],
      failures: [],
    };
  }
  const code = project.sources.map((source) => source.code).join('\n');
  const triesInteractive = /interactive/i.test(code) && /\b(cin|stdin)\b/.test(code);
  const program = builtProgram(assignment, built.executable, project.compiler.env);
  const locate = project.workspace.enclosure ? undefined : crashLocator(project, built, assignment);
  return {
    ...(await judgeProgram(program, project.workspace, plan, triesInteractive, locate)),
    ...compiled,
  };
}

export async function judgeProgram(
  program: Program,
  workspace: Workspace,
  plan: TestPlan,
  triesInteractive = false,
  locateCrash?: (explained: Explained) => Promise<Failure>,
): Promise<Report> {
  const { assignment, settings = DEFAULT_SETTINGS } = plan;
  const runner = new CaseRunner(assignment, program, workspace, plan);
  const runs = new Map<Case, JudgedRun>();

  const resultOf = async (test: Case): Promise<CaseResult> => {
    const { name } = test;
    if (!counts(test) && !canRun(assignment, test)) {
      return {
        name,
        status: 'note',
        message: `This input was not run: it ${test.unfairness}.`,
        milliseconds: 0,
      };
    }
    if (runner.isOutOfPatience) return { name, status: 'skipped', milliseconds: 0 };
    const judged = await runner.run(test);
    const milliseconds = Math.round(judged.run.milliseconds);
    const isExcused =
      test.stdin !== undefined && !triesInteractive && judged.finding && !obeysCommands(judged);
    const note = isExcused ? NOT_ATTEMPTED : counts(test) ? undefined : noteOn(judged, settings);
    if (note) return { name, status: 'note', message: note, milliseconds };
    if (!counts(test)) return { name, status: 'passed', milliseconds };
    runs.set(test, judged);
    return {
      name,
      status: judged.finding ? 'failed' : 'passed',
      message: judged.finding?.message,
      milliseconds,
    };
  };
  const runAll = async (cases: readonly Case[], onResult?: TestPlan['onResult']): Promise<CaseResult[]> => {
    const limit = pLimit(plan.jobs);
    const runs = cases.map((test) =>
      limit(() => resultOf(test)).then((result) => (onResult?.(result), result)),
    );
    // No run may outlive the workspace, also after a fault or a cancellation.
    await Promise.allSettled(runs);
    return Promise.all(runs);
  };

  const cases = await runAll(plan.cases, plan.onResult);
  const failed = new Set(cases.filter(({ status }) => status === 'failed').map(({ name }) => name));
  const others = failed.size > 0 ? (plan.otherCases ?? []).filter(counts) : [];
  await runAll(others);

  const inOrder = [...plan.cases, ...others].flatMap((test) => runs.get(test) ?? []);
  const failures: Failure[] = [];
  for (const explained of await explainFailures(runner, inOrder, plan.shrinks)) {
    const names = explained.failure.cases.filter((name) => failed.has(name));
    if (names.length === 0) continue;
    const isCrash = explained.example.run.ending === 'crash';
    failures.push({
      ...(isCrash && locateCrash ? await locateCrash(explained) : explained.failure),
      cases: names,
    });
  }
  const verdict = cases.some(({ status }) => status === 'failed' || status === 'skipped')
    ? 'failed'
    : 'passed';
  return {
    version: 1,
    assignment: assignment.name,
    verdict,
    sources: [],
    compileMilliseconds: 0,
    cases,
    failures,
  };
}

/** Whether a run on an interactive map got as far as carrying out its first command. */
function obeysCommands({ observation }: JudgedRun): boolean {
  const difference = observation.difference(DEFAULT_SETTINGS);
  return difference !== undefined && (difference.kind === 'format' || (difference.step ?? 0) > 1);
}

/** The sanitizers change how a program behaves, so they judge nothing: they only find the line of a crash. */
function crashLocator(
  project: Project,
  recipe: Recipe,
  assignment: Assignment,
): (explained: Explained) => Promise<Failure> {
  let sanitized: ReturnType<typeof compile> | undefined;
  return async ({ failure, example }) => {
    const { exit, executable } = await (sanitized ??= compile(project, recipe, SANITIZER_FLAGS));
    if (exit.code !== 0) return failure;
    const program = {
      ...builtProgram(assignment, executable, { ...project.compiler.env, ...SANITIZER_ENV }),
      memoryBytes: 2 ** 30,
    };
    const run = await runCase(program, assignment, project.workspace, example.test, SANITIZED_RUN_MS);
    const site = findCrashSite(run.stderr, project);
    return site
      ? { ...failure, location: site.location, reason: site.fault && `The sanitizer says: ${site.fault}.` }
      : failure;
  };
}
