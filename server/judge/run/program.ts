import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { resultsFor } from '../cpp/checks/hooks';
import { MEMORY_BYTES, ZERO_VARIABLE } from '../cpp/checks/protocol';
import { type Attempt, compile, type Project } from '../cpp/compile';
import { SANITIZER_ENV } from '../cpp/sanitizer';
import { codeOf, withIncludes } from '../cpp/sources';
import { openEndsIn } from '../cpp/warnings';
import { locateCommand, locateProgram } from '../process/locate';

/** How to start a solution. */
export interface Program {
  /** With `{input}` and `{output}` in place of the files. */
  readonly command: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  /** Where a user's own command runs. What we built runs beside its input, and gets plain file names. */
  readonly folder?: string;
  /** Whether its `main` is ours. */
  readonly hasDriver: boolean;
  /** Whether our runtime is in it, which writes what it finds to standard error. */
  readonly hasChecks?: boolean;
  readonly isSanitized?: boolean;
  readonly variables?: Readonly<Record<string, string>>;
  readonly waitsForEnter?: boolean;
  /** A build in which a function that ends without a return gives a made-up value. It is compiled on first use. */
  readonly withResults?: () => Promise<Program | undefined>;
  readonly memoryBytes: number;
  /** Sanitizers and virtual machines reserve far more address space than they use, so they get no such limit. */
  readonly addressBytes?: number;
}

/** A loop that reads until Enter would never see the end of its input. */
const WAITS_FOR_ENTER = /\b(get|getchar|getc|fgetc)\s*\(\w*\)[\s)]*!=\s*'\\n'/;

export function builtProgram(project: Project, built: Attempt): Program {
  const { assignment, compiler } = project;
  const { recipe, executable, diagnostics } = built;
  const isSanitized = recipe.checks === 'sanitizer';
  const program = withIncludes(recipe.units);
  const results = resultsFor(openEndsIn(diagnostics, program), program);
  let completed: Promise<Program | undefined> | undefined;
  const complete = async (): Promise<Program | undefined> => {
    const attempt = await compile(project, { ...recipe, hooks: [...results, ...recipe.hooks] });
    return attempt.exit.code === 0
      ? { ...builtProgram(project, attempt), withResults: undefined }
      : undefined;
  };
  return {
    command: [executable, ...assignment.arguments],
    env: compiler.env,
    variables: { ...SANITIZER_ENV, ...(recipe.fill && { [ZERO_VARIABLE]: '1' }) },
    hasDriver: assignment.entryFunction !== undefined,
    hasChecks: recipe.checks !== 'none',
    isSanitized,
    waitsForEnter: WAITS_FOR_ENTER.test(codeOf(recipe.units)),
    withResults: results.length > 0 ? () => (completed ??= complete()) : undefined,
    memoryBytes: MEMORY_BYTES,
    addressBytes:
      isSanitized || compiler.flags.some((flag) => flag.startsWith('-fsanitize')) ? undefined : 2 ** 30,
  };
}

/** The same program, with zeros in the memory that it allocates and in the results that it fails to return. */
export function withZeros(program: Program): Program {
  return {
    ...program,
    variables: { ...program.variables, [ZERO_VARIABLE]: '1' },
    withResults:
      program.withResults &&
      (async () => {
        const completed = await program.withResults?.();
        return completed && withZeros(completed);
      }),
  };
}

export function commandProgram(template: string, folder: string): Program {
  const found = locateCommand(
    template,
    (name) => locateProgram(name, [folder, process.cwd()]) ?? locateProgram(`./${name}`, [folder]),
  );
  if (!found) throw new Error(`cannot run the command: there is no program at the start of "${template}"`);
  const { path, args: words } = found;
  if (!words.some((word) => word.includes('{input}'))) {
    throw new Error("the command needs {input}, as in --command 'python3 solution.py {input} {output}'");
  }
  // A path may be meant from the folder, or from where the command was typed.
  const args = words.map((word) =>
    !existsSync(resolve(folder, word)) && existsSync(word) ? resolve(word) : word,
  );
  const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1', PYTHONIOENCODING: 'utf-8' };
  return { command: [path, ...args], env, folder, hasDriver: false, memoryBytes: 2 ** 30 };
}
