import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import type { Command } from 'commander';
import { describeFilling, gradeClass, type GradeOptions, summariseClass } from '../judge';
import { courseSettings } from './course-settings';
import { untilInterrupted } from './interruption';
import {
  assignmentOption,
  casesOption,
  collect,
  compilerOption,
  pointsOption,
  progressBar,
  seedOption,
  timeLimitOption,
} from './judging';
import { addRuleOptions } from './options';
import { printChunks, reportFailure, tell } from './output';

type Flags = Omit<GradeOptions, 'download' | 'configuration' | 'signal' | `on${string}`>;

export function addGradeCommand(program: Command): void {
  const command = program
    .command('grade')
    .description("mark a class's submissions in a sandbox, and fill in the gradebook")
    .argument('<download>', 'the zip or folder from Canvas, Moodle or Gradescope, or a folder of submissions')
    .requiredOption('--csv <file>', 'where to write the marks')
    .option('--feedback <folder>', 'write a page for each student, and an index of the class')
    .option('--gradebook <file>', "write a copy of Canvas's or Moodle's exported CSV with the marks in it")
    .option('--column <title>', "the gradebook's column for the marks, or a part of its title")
    .addOption(pointsOption('what the assignment is worth in the gradebook (default: what it says, or 100)'))
    .option('--replace-marks', 'replace the marks that the gradebook has already')
    .option('--resume', 'keep the earlier results, and grade what is new, changed or not tested')
    .option('--only <student>', 'keep the earlier results, and grade this student; may be repeated', collect)
    .addOption(casesOption())
    .addOption(assignmentOption())
    .addOption(compilerOption())
    .option('--exact', 'compare every byte')
    .addOption(seedOption())
    .addOption(timeLimitOption())
    .option('--no-sandbox', 'run the submissions with full access to your files and network');
  addRuleOptions(command).action((download: string, flags: Flags) =>
    untilInterrupted((signal) => grade(download, flags, command, signal)),
  );
}

async function grade(download: string, flags: Flags, command: Command, signal: AbortSignal): Promise<void> {
  if (!flags.gradebook && (flags.column ?? flags.points ?? flags.replaceMarks))
    throw new Error('--column, --points and --replace-marks need --gradebook');
  // Settings are looked for upwards, so a search that starts inside the download could meet a student's.
  const isWithin = existsSync(download) && process.cwd().startsWith(realpathSync(download) + sep);
  const configuration = courseSettings(command, isWithin ? download : '.')(download);

  const progress = await progressBar('submissions');
  const { results, index, filling } = await gradeClass({
    ...flags,
    download,
    configuration,
    signal,
    onWarning: tell,
    onStart: (total) => progress.start(total),
    onGraded: () => progress.advance(),
  }).finally(() => progress.stop());

  if (results.some(({ score, typedScore }) => (typedScore ?? score) === undefined))
    reportFailure(`some submissions could not be tested: see the details in ${flags.csv}`);
  await printChunks([
    summariseClass(results),
    `\nThe marks are in ${flags.csv}.\n`,
    index ? `The class is shown in ${index}.\n` : '',
    filling ? describeFilling(filling) : '',
  ]);
}
