import type { Command } from 'commander';
import { gradeClass, type GradeOptions, summariseClass } from '../judge';
import { untilInterrupted } from './interruption';
import { assignmentOption, compilerOption, progressBar, seedOption, timeLimitOption } from './judging';
import { printChunks, reportFailure } from './output';

type Flags = Omit<GradeOptions, 'folder' | 'signal' | `on${string}`>;

export function addGradeCommand(program: Command): void {
  program
    .command('grade')
    .description("test each subfolder of a class's folder as one submission, in a sandbox")
    .argument('<class>', 'the folder that holds the submissions')
    .requiredOption('--csv <file>', 'where to write the scores')
    .option('--feedback <folder>', 'write a page for each student')
    .option('--cases <folder>', 'use your own input files in place of the suite')
    .addOption(assignmentOption())
    .addOption(compilerOption())
    .option('--exact', 'compare every byte')
    .addOption(seedOption())
    .addOption(timeLimitOption())
    .option('--no-sandbox', 'run the submissions with full access to your files and network')
    .action((folder: string, flags: Flags) => untilInterrupted((signal) => grade(folder, flags, signal)));
}

async function grade(folder: string, flags: Flags, signal: AbortSignal): Promise<void> {
  const progress = await progressBar('submissions');
  const grades = await gradeClass({
    ...flags,
    folder,
    signal,
    onWarning: (message) => process.stderr.write(`gridworld: ${message}\n`),
    onStart: (total) => progress.start(total),
    onGraded: () => progress.advance(),
  }).finally(() => progress.stop());

  const untested = [...grades.values()].find(({ status }) => status === 'not-tested');
  if (untested) reportFailure(`some submissions could not be tested: see the details in ${flags.csv}`);
  await printChunks([summariseClass(grades)]);
}
