import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Assignment } from '../assignment';
import type { Compiler } from '../cpp/compiler';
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
  readonly memoryBytes: number;
  /** Sanitizers and virtual machines reserve far more address space than they use, so they get no such limit. */
  readonly addressBytes?: number;
}

export function builtProgram(
  assignment: Assignment,
  executable: string,
  { env, flags }: Pick<Compiler, 'env' | 'flags'>,
): Program {
  return {
    command: [executable, ...assignment.arguments],
    env,
    hasDriver: assignment.entryFunction !== undefined,
    memoryBytes: 256 * 2 ** 20,
    addressBytes: flags.some((flag) => flag.startsWith('-fsanitize')) ? undefined : 2 ** 30,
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
