import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { locator } from '../core/lines';
import type { Problem } from '../core/problem';
import { type Configuration, settingsFrom } from '../core/settings';
import type { Span } from '../core/text';
import { readGame } from '../files/read';
import { isCpp } from '../requirements';
import { courseSettings } from './course-settings';
import type { Linted } from './linted';
import { addRuleOptions } from './options';
import { FILE_HAS_ERROR, formatProblems, printChunks, raiseExitCode, reportFailure } from './output';
import { expandWildcards } from './wildcards';

/** More than the editor shows, and still few enough that a file of junk is answered at once. */
const PROBLEMS_PER_FILE = 10_000;

export function addLintCommand(program: Command): void {
  const command = program
    .command('lint')
    .description(
      'list the problems in world and robot files, and the broken requirements in C++ files and folders',
    )
    .argument('<path...>')
    .option('--json', 'print one JSON array of problems');
  addRuleOptions(command).action(lint);
}

async function lint(files: string[], options: { readonly json?: boolean }, command: Command): Promise<void> {
  const configurationAt = courseSettings(command);
  const records: object[][] = [];
  for (const file of expandWildcards(files)) {
    try {
      for (const linted of await lintPath(file, configurationAt)) {
        if (linted.problems.some(({ severity }) => severity === 'error')) raiseExitCode(FILE_HAS_ERROR);
        if (options.json) records.push(recordsOf(linted));
        else await printChunks([linesOf(linted)]);
      }
    } catch (error) {
      reportFailure(error);
    }
  }
  if (options.json) await printChunks([`${JSON.stringify(records.flat(), undefined, 2)}\n`]);
}

async function lintPath(file: string, configurationAt: (folder: string) => Configuration): Promise<Linted[]> {
  if (isFolder(file)) return (await import('./lint-cpp')).lintFolder(file);
  if (isCpp(file)) return (await import('./lint-cpp')).lintCppFile(file);
  const settings = settingsFrom(configurationAt(dirname(file)));
  const { text, problems } = readGame(file, { settings, problemLimit: PROBLEMS_PER_FILE });
  return [{ file, text, problems }];
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function linesOf({ file, text, problems }: Linted): string {
  if (text !== undefined) return formatProblems(file, text, problems as readonly Problem[]);
  return problems.map(({ severity, message }) => `${file}: ${severity}: ${message}\n`).join('');
}

function recordsOf({ file, text, problems }: Linted): object[] {
  if (text === undefined)
    return problems.map(({ severity, code, message }) => ({ file, severity, code, message }));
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
