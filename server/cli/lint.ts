import type { Command } from 'commander';
import type { Game } from '../core/game';
import { locator } from '../core/lines';
import type { Settings } from '../core/settings';
import type { Span } from '../core/text';
import { readGame } from '../files/read';
import { addRuleOptions } from './options';
import { FILE_HAS_ERROR, formatProblems, printChunks, raiseExitCode, reportFailure } from './output';
import { expandWildcards } from './wildcards';

/** More than the editor shows, and still few enough that a file of junk is answered at once. */
const PROBLEMS_PER_FILE = 10_000;

export function addLintCommand(program: Command): void {
  const command = program
    .command('lint')
    .description('list the problems in world and robot files')
    .argument('<file...>')
    .option('--json', 'print one JSON array of problems');
  addRuleOptions(command).action(lint);
}

async function lint(files: string[], options: Settings & { readonly json?: boolean }): Promise<void> {
  const records: object[][] = [];
  for (const file of expandWildcards(files)) {
    try {
      const game = readGame(file, { settings: options, problemLimit: PROBLEMS_PER_FILE });
      if (game.problems.some(({ severity }) => severity === 'error')) raiseExitCode(FILE_HAS_ERROR);
      if (options.json) records.push(recordsOf(file, game));
      else await printChunks([formatProblems(file, game.text, game.problems)]);
    } catch (error) {
      reportFailure(error);
    }
  }
  if (options.json) await printChunks([`${JSON.stringify(records.flat(), undefined, 2)}\n`]);
}

function recordsOf(file: string, { text, problems }: Game): object[] {
  const locate = locator(text);
  const rangeOf = ({ start, end }: Span): object => {
    const { line: endLine, column: endColumn } = locate(end);
    return { ...locate(start), endLine, endColumn };
  };
  return problems.map((problem) => {
    const { severity, code, message, cause } = problem;
    return {
      file,
      ...rangeOf(problem),
      severity,
      code,
      message,
      cause: cause && { ...rangeOf(cause), message: cause.message },
    };
  });
}
