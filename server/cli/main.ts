#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addGradeCommand } from './grade';
import { addLintCommand } from './lint';
import { addLspCommand } from './lsp';
import { COULD_NOT_RUN, reportFailure } from './output';
import { addRunCommand } from './run';
import { addSuiteCommand } from './suite';
import { addTestCommand } from './test';

const program = new Command('gridworld')
  .description('Check and play the rabbit and robot grid-world assignments, and test solutions to them.')
  .version(version)
  .exitOverride()
  .configureOutput({
    outputError: (message, write) =>
      write(
        `gridworld: ${message
          .replace(/^error: /, '')
          .trim()
          .replace(/\n/g, ' ')}\n`,
      ),
  });

addRunCommand(program);
addLintCommand(program);
addTestCommand(program);
addSuiteCommand(program);
addGradeCommand(program);
addLspCommand(program);

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, like `head`, is no failure.
    if (error.code !== 'EPIPE' && stream === process.stdout)
      reportFailure(`cannot write the output: ${error.message}`);
    if (stream === process.stdout) process.exit();
  });
}

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  else reportFailure(error);
});
