import { availableParallelism } from 'node:os';
import { basename, relative, resolve } from 'node:path';
import { findOpening, kindByExtension } from '../core/detect';
import type { Settings } from '../core/settings';
import type { Assignment, Case } from './assignment';
import { usersBuildCache } from './cpp/cache';
import { type CompilerChoice, findCompiler } from './cpp/compiler';
import { asksForOwnFilesOnly, isUnit, readSources } from './cpp/sources';
import { assignmentsSolved, type Clues } from './detect';
import { howToRename, isMisnamedCpp, listFiles } from './folder';
import { assignmentNamed, ASSIGNMENTS } from './games';
import { judgeProgram, judgeProject, type TestPlan } from './pipeline';
import { Workspace } from './process/workspace';
import type { CaseResult, Report } from './report/report';
import { commandProgram } from './run/program';
import { DEFAULT_TIME_LIMIT } from './run/timed-runner';
import { builtInCases } from './suite/cases';
import { ASKED_FOR, caseFromFile, ownCases, typedBeside } from './suite/own-files';

export interface TestOptions extends CompilerChoice, Pick<TestPlan, 'decided' | 'weights'> {
  readonly folder: string;
  /** The C++ file that the student is working in. It decides in a folder that holds several programs. */
  readonly file?: string;
  readonly assignment?: string;
  /** What the user chooses that with, for a message. */
  readonly assignmentFlag?: string;
  /** Tests this in place of C++: `python3 solution.py {input} {output}`. */
  readonly command?: string;
  readonly exact?: boolean;
  readonly seed?: number;
  /** For one run, in milliseconds. */
  readonly timeLimit?: number;
  /** The course's readings. A program is held to its own, and gets a note where they differ. */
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
const MOST_HANGS = 3;

/** Rejects, with one line for the user, if the solution could not be tested; and with the signal's reason. */
export async function testSolution(options: TestOptions): Promise<Report> {
  const { command, signal } = options;
  const folder = resolve(options.folder);
  const files = listFiles(folder, true);
  const sources = command && options.assignment ? [] : readSources(folder, files);
  const chosen = sources.find(
    ({ path }) => options.file && relative(resolve(folder, path), options.file) === '',
  );
  if (!command && !sources.some(isUnit)) refuseMisnamed(files);
  if (!command && sources.length === 0) throw new Error(`there are no C++ files in ${options.folder}`);
  const assignment = assignmentFor(options, { folder, files, sources, chosen });

  const isPartial = sources.length > 0 && (chosen ? [chosen] : sources).every(asksForOwnFilesOnly);
  const suite = isPartial ? [] : suiteFor(assignment, options);
  const asked = options.input && askedFor(assignment, options.input);
  const only = asked ? [asked.name] : options.only;
  const all = [...suite, ...(asked ? [asked] : ownCases(assignment, folder, files))];
  if (all.length === 0) throw new Error('it asks for only its own input files, and there are none');
  const cases = all.filter(({ name }) => only?.includes(name) ?? true);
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
    decided: options.decided,
    weights: options.weights,
    skipsRequirements: isPartial || asked !== undefined,
    isExact: options.exact ?? false,
    timeLimit: options.timeLimit ?? DEFAULT_TIME_LIMIT,
    mostHangs: MOST_HANGS,
    isWholeSuite: !isPartial && suite.every((test) => cases.includes(test)),
    jobs: Math.min(availableParallelism(), MOST_JOBS),
    onResult: options.onResult,
  };
  try {
    const report = command
      ? await judgeProgram(commandProgram(command, folder), plan)
      : await judgeProject(
          {
            ...plan,
            folder,
            sources,
            chosen,
            compiler: await findCompiler(options),
            buildCache: usersBuildCache(),
          },
          plan,
        );
    // A smaller input is one that a partial program was never meant to play.
    return await report({ shrinks: !isPartial && !asked });
  } finally {
    plan.workspace.remove();
  }
}

function assignmentFor(
  { assignment, assignmentFlag, input, folder, command }: TestOptions,
  clues: Clues,
): Assignment {
  if (assignment) return assignmentNamed(assignment);
  const kind = input && (findOpening(input.text)?.kind ?? kindByExtension(input.name));
  const solved = assignmentsSolved(clues);
  const wanted = ASSIGNMENTS.find((each) => each.kind === kind);
  if (wanted && solved.length > 0 && !solved.includes(wanted))
    throw new Error(
      `${basename(input?.name ?? '')} is a ${kind} file, but ${folder} solves the ${solved[0].name} assignment`,
    );
  if (wanted ?? solved.length === 1) return wanted ?? solved[0];

  if (command)
    throw new Error(`--command needs ${ASSIGNMENTS.map(({ name }) => `--assignment ${name}`).join(' or ')}`);
  const wayOut = assignmentFlag
    ? `choose with ${assignmentFlag}`
    : 'open one of its input files and test from there';
  const landmarks = ASSIGNMENTS.map(({ words }) => words.landmark).join(' nor ');
  throw new Error(
    solved.length === 0
      ? `cannot tell which assignment ${folder} solves: it has neither ${landmarks}. Write one, or ${wayOut}`
      : `${folder} holds both assignments: test the folder of one, or ${wayOut}`,
  );
}

function askedFor(assignment: Assignment, { name, text, typed }: NonNullable<TestOptions['input']>): Case {
  const stdin = assignment.typingFor?.(text, typed ?? typedBeside(name));
  return caseFromFile(assignment, `${ASKED_FOR}/${basename(name)}`, text, { isOwn: true, stdin });
}

/** Only our own main can call the entry function twice. */
function suiteFor(assignment: Assignment, { seed, command }: TestOptions): Case[] {
  return builtInCases(assignment, seed).filter((test) => !(command && test.earlierInput));
}

function refuseMisnamed(files: readonly string[]): void {
  const misnamed = files.find(isMisnamedCpp);
  if (misnamed) throw new Error(`${misnamed} is not a C++ file: ${howToRename(misnamed)}`);
}
