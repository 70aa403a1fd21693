import { statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { readText } from '../files/read';
import {
  courseOptions,
  describeReport,
  reportAsJson,
  saveInputs,
  type TestOptions,
  testSolution,
} from '../judge';
import { courseSettings } from './course-settings';
import { untilInterrupted } from './interruption';
import {
  assignmentOption,
  collect,
  compilerOption,
  progressBar,
  seedOption,
  timeLimitOption,
} from './judging';
import { addRuleOptions } from './options';
import { printChunks, raiseExitCode } from './output';

const SOLUTION_FAILS = 1;

interface Flags extends Pick<
  TestOptions,
  'assignment' | 'compiler' | 'command' | 'exact' | 'seed' | 'timeLimit'
> {
  readonly json?: boolean;
  readonly save?: string;
  readonly case?: string[];
  readonly input?: string;
}

export function addTestCommand(program: Command): void {
  const command = program
    .command('test')
    .description('compile a solution, run it on a fair suite, and explain what is wrong')
    .argument('[folder]', 'the folder that holds the solution', '.')
    .addOption(assignmentOption())
    .addOption(compilerOption())
    .option(
      '--command <command>',
      "test a program in any language, as in 'python3 rabbit.py {input} {output}'",
    )
    .option('--exact', 'compare every byte')
    .option('--json', 'print the report as JSON')
    .option('--save <folder>', 'write each failing input to this folder')
    .option('--case <name>', 'run only this case; may be repeated', collect)
    .addOption(
      new Option('--input <file>', 'run only this file, and show each step beside the right one').conflicts(
        'case',
      ),
    )
    .addOption(seedOption())
    .addOption(timeLimitOption());
  addRuleOptions(command).action((folder: string, flags: Flags) =>
    untilInterrupted((signal) => test(folder, flags, command, signal)),
  );
}

async function test(folder: string, flags: Flags, command: Command, signal: AbortSignal): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new Error(`${folder} is a file: name your solution's folder, and any input file with --input`);
  const course = courseOptions(courseSettings(command)(folder), flags.assignment);
  const progress = await progressBar('cases');
  const report = await testSolution({
    ...flags,
    ...course,
    folder,
    only: flags.case,
    input: flags.input === undefined ? undefined : { name: flags.input, text: readText(flags.input) },
    assignmentFlag: '--assignment',
    signal,
    onPlan: (_assignment, names) => progress.start(names.length),
    onResult: () => progress.advance(),
  }).finally(() => progress.stop());

  // Set first: a reader that closes the pipe ends the process, and that must not look like a pass.
  if (report.verdict !== 'passed') raiseExitCode(SOLUTION_FAILS);
  await printChunks([flags.json ? reportAsJson(report) : describeReport(report)]);
  if (flags.save) for (const path of saveInputs(report, flags.save)) process.stderr.write(`Saved ${path}\n`);
}
