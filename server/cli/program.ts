import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { COULD_NOT_RUN, reportFailure } from './output';

/** Runs the process's arguments on a program with these subcommands. */
export function runProgram(commands: readonly ((program: Command) => void)[]): void {
  const program = new Command('gridworld')
    .description('Check and play the rabbit and robot grid-world assignments, and test solutions to them.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => reportFailure(inOneLine(message)) });
  for (const addCommand of commands) addCommand(program);

  // A reader that has seen enough, like `head`, is no failure. Windows may call that EOF.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EOF')
      reportFailure(`cannot write the output: ${error.message}`);
    process.exit();
  });

  program.parseAsync().catch((error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    else reportFailure(error);
  });
}

function inOneLine(commanderMessage: string): string {
  return commanderMessage
    .replace(/^error: /, '')
    .trim()
    .replaceAll('\n', ' ');
}
