import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Assignment } from '../assignment';
import { locateProgram, splitCommand } from '../process/locate';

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
}

export function builtProgram(assignment: Assignment, executable: string, env: NodeJS.ProcessEnv): Program {
  const hasDriver = assignment.entryFunction !== undefined;
  return { command: [executable, ...assignment.arguments], env, hasDriver, memoryBytes: 256 * 2 ** 20 };
}

export function commandProgram(template: string, folder: string): Program {
  const [name = '', ...words] = splitCommand(template);
  const path = locateProgram(name, [folder, process.cwd()]) ?? locateProgram(`./${name}`, [folder]);
  if (!path) throw new Error(`cannot run the command: there is no program "${name}"`);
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
