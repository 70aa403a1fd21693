import { Argument, type Command } from 'commander';
import { count } from '../core/wording';
import { refuseToOverwrite } from '../files/overwrite';
import {
  assignmentNamed,
  autograde,
  describeRating,
  exportSuite,
  rate,
  readCaseSets,
  TABLE,
  writeAutograder,
} from '../judge';
import { untilInterrupted } from './interruption';
import { ASSIGNMENT_NAMES, seedOption } from './judging';
import { printChunks } from './output';
import { expandWildcards } from './wildcards';

interface Flags {
  readonly seed?: number;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function addSuiteCommand(program: Command): void {
  const suite = program.command('suite').description('rate test files, or export the fair suite');
  const ofAssignment = (name: string, hidden = false): Command =>
    suite
      .command(name, { hidden })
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
  ofAssignment('gradescope')
    .description('write an autograder for Gradescope')
    .argument('<zip>')
    .action(writeZip);
  // The autograder's own way in.
  ofAssignment('autograde', true).argument('<submission>').argument('<results>').action(runAutograder);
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

async function writeZip(name: string, zip: string, { seed }: Flags): Promise<void> {
  refuseToOverwrite([], [zip]);
  writeAutograder(assignmentNamed(name), zip, __filename, seed);
  await printChunks([`Wrote ${zip}. Upload it as the autograder of an assignment worth 100 points.\n`]);
}

async function runAutograder(
  name: string,
  submission: string,
  results: string,
  { seed }: Flags,
): Promise<void> {
  await untilInterrupted((signal) => autograde(assignmentNamed(name), submission, results, seed, signal));
}
