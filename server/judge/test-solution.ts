import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import type { Settings } from '../core/settings';
import type { Assignment, Case } from './assignment';
import { type CompilerChoice, findCompiler } from './cpp/compiler';
import { asksForOwnFilesOnly, assignmentsIn, readSources, type Source } from './cpp/sources';
import { listFiles } from './folder';
import { assignmentNamed, ASSIGNMENTS } from './games';
import { judgeProgram, judgeProject, type TestPlan } from './pipeline';
import { Workspace } from './process/workspace';
import type { CaseResult, Report } from './report/report';
import { commandProgram } from './run/program';
import { DEFAULT_TIME_LIMIT } from './run/timed-runner';
import { builtInCases } from './suite/cases';
import { caseFromFile, ownCases } from './suite/own-files';

export interface TestOptions extends CompilerChoice {
  readonly folder: string;
  /** The C++ file that the student is working in. It decides in a folder that holds several programs. */
  readonly file?: string;
  readonly assignment?: string;
  /** Tests this in place of C++: `python3 solution.py {input} {output}`. */
  readonly command?: string;
  readonly exact?: boolean;
  readonly seed?: number;
  /** For one run, in milliseconds. */
  readonly timeLimit?: number;
  /** The course's readings. They decide only which notes are given. */
  readonly settings?: Settings;
  /** The names of the cases to run. By default, all. */
  readonly only?: readonly string[];
  /** One input to run in place of the cases, fair or not. The report's only case has its playthrough. */
  readonly input?: { readonly name: string; readonly text: string; readonly typed?: string };
  /** Called once, before the compile, with the names of the cases that will run. */
  readonly onPlan?: (assignment: string, names: readonly string[]) => void;
  readonly onResult?: (result: CaseResult) => void;
}

const MOST_JOBS = 8;
const PATIENCE_MS = 5_000;

/** Rejects, with one line for the user, if the solution could not be tested; and with the signal's reason. */
export async function testSolution(options: TestOptions): Promise<Report> {
  const { command, signal } = options;
  const folder = resolve(options.folder);
  const files = listFiles(folder, true);
  const sources = command && options.assignment ? [] : readSources(folder, files);
  const chosen = sources.find(
    ({ path }) => options.file && relative(resolve(folder, path), options.file) === '',
  );
  if (!command && sources.length === 0) throw new Error(`there are no C++ files in ${options.folder}`);
  const assignment = options.assignment
    ? assignmentNamed(options.assignment)
    : detect(options, sources, chosen);

  const isPartial = sources.length > 0 && (chosen ? [chosen] : sources).every(asksForOwnFilesOnly);
  const { input } = options;
  const all = input
    ? [{ ...caseFromFile(assignment, `input/${input.name}`, input.text), unfairness: undefined }]
    : [...(isPartial ? [] : suiteFor(assignment, options)), ...ownCases(assignment, folder, files)];
  if (all.length === 0) throw new Error('it asks for only its own input files, and there are none');
  const cases = all.filter(({ name }) => options.only?.includes(name) ?? true);
  if (cases.length === 0) throw new Error('there is no case of that name');
  options.onPlan?.(
    assignment.name,
    cases.map(({ name }) => name),
  );

  const plan: TestPlan = {
    assignment,
    cases,
    otherCases: all.filter((test) => !cases.includes(test)),
    workspace: new Workspace(undefined, signal),
    settings: options.settings,
    isExact: options.exact ?? false,
    timeLimit: options.timeLimit ?? DEFAULT_TIME_LIMIT,
    patience: PATIENCE_MS,
    jobs: Math.min(availableParallelism(), MOST_JOBS),
    onResult: options.onResult,
  };
  try {
    const report = command
      ? await judgeProgram(commandProgram(command, folder), plan)
      : await judgeProject({ ...plan, folder, sources, chosen, compiler: await findCompiler(options) }, plan);
    // A smaller input is one that a partial program was never meant to play.
    return await report({ shrinks: !isPartial });
  } finally {
    plan.workspace.remove();
  }
}

function detect({ folder, command }: TestOptions, sources: readonly Source[], chosen?: Source): Assignment {
  const found = assignmentsIn(ASSIGNMENTS, sources, chosen);
  if (found.length === 1) return found[0];
  if (command)
    throw new Error(`--command needs ${ASSIGNMENTS.map(({ name }) => `--assignment ${name}`).join(' or ')}`);
  const landmarks = ASSIGNMENTS.map(({ words }) => words.landmark).join(' nor ');
  throw new Error(
    found.length === 0
      ? `cannot tell which assignment ${folder} solves: it has neither ${landmarks}`
      : `${folder} holds both assignments: test the folder of one, or choose with --assignment`,
  );
}

/** Only our own main can call the entry function twice. */
function suiteFor(assignment: Assignment, { seed, command }: TestOptions): Case[] {
  return builtInCases(assignment, seed).filter((test) => !(command && test.earlierInput));
}
