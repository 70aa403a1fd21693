import { basename, dirname, join } from 'node:path';
import { type Command, Option } from 'commander';
import { transcriptOf } from '../core/game';
import { type Settings, settingsFrom } from '../core/settings';
import { chunksOf } from '../files/chunks';
import { descriptorOf, STANDARD_OUTPUT } from '../files/identity';
import { refuseToOverwrite } from '../files/overwrite';
import { readGame } from '../files/read';
import { makeFolder } from '../files/write';
import { courseSettings } from './course-settings';
import { playInteractively } from './interactive';
import { writeUnlessInterrupted } from './interruption';
import { addRuleOptions } from './options';
import { FILE_HAS_ERROR, formatProblems, printChunks, raiseExitCode, reportFailure } from './output';
import { expandWildcards } from './wildcards';

interface RunOptions {
  readonly output?: string;
  readonly outDir?: string;
}

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('play a world or robot file, and print its transcript')
    .argument('<file...>', 'the file to play; several with --out-dir')
    .option('-o, --output <path>', 'write the transcript to this file; - is standard output')
    .addOption(
      new Option('--out-dir <dir>', 'write each transcript to <dir>/<file name>.out').conflicts('output'),
    );
  addRuleOptions(command).action(run);
}

async function run(paths: string[], options: RunOptions, command: Command): Promise<void> {
  const files = expandWildcards(paths);
  const { output, outDir } = options;
  if (outDir === undefined && files.length > 1) throw new Error('to run several files, add --out-dir');

  const outputs = outDir === undefined ? filesNamedBy(output) : outputsIn(outDir, files);
  refuseToOverwrite(files, outputs);
  const configurationAt = courseSettings(command);
  const settings = files.map((file) => settingsFrom(configurationAt(dirname(file))));
  if (outDir !== undefined) makeFolder(outDir);

  for (const [index, file] of files.entries())
    await play(file, outputs.at(index), settings[index]).catch(reportFailure);
}

async function play(file: string, output: string | undefined, settings: Settings): Promise<void> {
  const game = readGame(file, { settings, hints: false });
  const warnings = game.problems.filter(({ severity }) => severity === 'warning');
  const problems = game.error ? [game.error, ...warnings] : warnings;
  const isInteractive = game.kind === 'robot' && game.replay && game.file.header.isInteractive;
  // Made first, so that a transcript over the limit is refused with nothing else said.
  const chunks = chunksOf(transcriptOf(game, file));
  if (problems.length > 0) process.stderr.write(formatProblems(file, game.text, problems));
  if (game.error) raiseExitCode(FILE_HAS_ERROR);

  if (isInteractive) {
    await playInteractively(game.replay, file, output === undefined || process.stdin.isTTY);
    if (output !== undefined) await writeUnlessInterrupted(output, chunksOf(transcriptOf(game, file)));
  } else if (output === undefined) await printChunks(chunks);
  else await writeUnlessInterrupted(output, chunks);
}

function filesNamedBy(output = '-'): string[] {
  return descriptorOf(output) === STANDARD_OUTPUT ? [] : [output];
}

function outputsIn(folder: string, files: readonly string[]): string[] {
  const writers = new Map<string, string>();
  return files.map((file) => {
    const output = join(folder, `${basename(file)}.out`);
    // On Windows and macOS, names that differ only in case are one file.
    const key = output.normalize().toLowerCase();
    if (writers.has(key))
      throw new Error(`${writers.get(key)} and ${file} would both be written to ${output}`);
    writers.set(key, file);
    return output;
  });
}
