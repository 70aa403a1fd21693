import { Argument, type Command, Option } from 'commander';
import { count } from '../core/wording';
import { refuseToOverwrite } from '../files/overwrite';
import {
  assignmentNamed,
  autograde,
  type AutograderOptions,
  describeRating,
  exportSuite,
  rate,
  readCaseSets,
  TABLE,
  VISIBILITIES,
  writeAutograder,
} from '../judge';
import { courseSettings } from './course-settings';
import { untilInterrupted } from './interruption';
import { ASSIGNMENT_NAMES, casesOption, pointsOption, seedOption } from './judging';
import { addRuleOptions } from './options';
import { printChunks, tell } from './output';
import { expandWildcards } from './wildcards';

interface Flags {
  readonly seed?: number;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function addSuiteCommand(program: Command): void {
  const suite = program.command('suite').description('rate test files, or export the fair suite');
  const ofAssignment = (name: string): Command =>
    suite
      .command(name)
      .addArgument(new Argument('<assignment>').choices(ASSIGNMENT_NAMES))
      .addOption(seedOption());

  suite
    .command('rate')
    .description('say which rules the files exercise, which mistakes pass them, and which files are unfair')
    .argument('<files...>', 'input files, or folders of them')
    .option('--json', 'print the rating as JSON')
    .action(rateFiles);
  ofAssignment('export')
    .description('write the fair suite as input and expected-output files')
    .argument('<folder>')
    .option('--force', 'replace files that differ')
    .action(exportFiles);
  const gradescope = ofAssignment('gradescope')
    .description('write an autograder for Gradescope')
    .argument('<zip>')
    .addOption(casesOption())
    .addOption(pointsOption('what the assignment is worth').default(100))
    .addOption(
      new Option('--visibility <when>', 'when students see the tests')
        .choices(VISIBILITIES)
        .default('visible'),
    );
  addRuleOptions(gradescope).action(writeZip);
  // The autograder's own way in.
  suite
    .command('autograde <plan> <submission> <results>', { hidden: true })
    .action((plan: string, submission: string, results: string) =>
      untilInterrupted((signal) => autograde(plan, submission, results, signal)),
    );
}

async function rateFiles(paths: string[], { json }: Flags): Promise<void> {
  const ratings = readCaseSets(expandWildcards(paths)).map(rate);
  await printChunks([
    json
      ? `${JSON.stringify({ version: 1, ratings }, undefined, 2)}\n`
      : ratings.map(describeRating).join('\n'),
  ]);
}

async function exportFiles(name: string, folder: string, { seed, force }: Flags): Promise<void> {
  const written = exportSuite(assignmentNamed(name), folder, seed, force);
  await printChunks([`Wrote ${count(written, 'case')} to ${folder}. ${TABLE} says what each one catches.\n`]);
}

async function writeZip(
  name: string,
  zip: string,
  flags: AutograderOptions,
  command: Command,
): Promise<void> {
  refuseToOverwrite([], [zip]);
  const configuration = courseSettings(command)('.');
  writeAutograder(assignmentNamed(name), zip, __filename, { ...flags, configuration, onWarning: tell });
  await printChunks([
    `Wrote ${zip}. Upload it as the autograder of an assignment worth ${count(flags.points, 'point')}.\n`,
  ]);
}
