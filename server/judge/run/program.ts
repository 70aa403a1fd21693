import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Assignment, Case } from '../assignment';
import { RETURNED } from '../cpp/build';
import { expectedOutput } from '../suite/expected';
import { locateProgram, splitCommand } from '../process/locate';
import type { Breach, Exit } from '../process/spawn';
import { readWritten, type Workspace } from '../process/workspace';

/** How to start a solution. */
export interface Program {
  /** With `{input}` and `{output}` in place of the files. */
  readonly command: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  /** Where a user's own command runs. What we built runs beside its input, and gets plain file names. */
  readonly folder?: string;
  readonly memoryBytes: number;
}

export interface Run extends Exit {
  readonly ending: 'returned' | 'exit' | 'crash' | Breach;
  /** The input's name as the program was given it. */
  readonly fileName: string;
  /** The output file, or standard output where that is what counts. */
  readonly output: string;
  readonly readsFile: boolean;
}

const INPUT = 'input.txt';
const OUTPUT = 'output.txt';
const EARLIER_INPUT = 'earlier-input.txt';
const EARLIER_OUTPUT = 'earlier-output.txt';
/** Windows reports a crash as an exit code from here up. */
const FIRST_EXCEPTION_CODE = 0xc0000000;

export function builtProgram(assignment: Assignment, executable: string, env: NodeJS.ProcessEnv): Program {
  const files = assignment.name === 'rabbit' ? ['{input}', '{output}'] : ['{input}'];
  return { command: [executable, ...files], env, memoryBytes: 256 * 2 ** 20 };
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
  return { command: [path, ...args], env, folder, memoryBytes: 2 ** 30 };
}

export async function runCase(
  program: Program,
  assignment: Assignment,
  workspace: Workspace,
  test: Case,
  milliseconds: number,
): Promise<Run> {
  const readsFile = program.command.some((word) => word.includes('{output}'));
  const files = new Map([[INPUT, test.input]]);
  if (test.earlierInput) files.set(EARLIER_INPUT, test.earlierInput);
  // An enclosure can hand a file in and out only if it exists.
  if (workspace.enclosure && readsFile) files.set(OUTPUT, '');
  const folder = workspace.makeFolder(files);
  const given = (name: string): string => (program.folder ? join(folder, name) : name);

  const [executable, ...words] = program.command;
  const args = words
    .filter((word) => !(test.omitsArgument && /\{(input|output)\}/.test(word)))
    .map((word) => word.replace(/\{(input|output)\}/g, (_, role) => given(`${role}.txt`)));
  if (test.earlierInput) args.unshift(EARLIER_INPUT, EARLIER_OUTPUT);

  const bytes = 2 ** 18 + 8 * expectedOutput(test, assignment.kind, INPUT).length;
  const path = join(folder, OUTPUT);
  const exit = await workspace.run(
    {
      role: 'run',
      command: [executable, ...args],
      cwd: program.folder ?? folder,
      env: program.env,
      stdin: test.stdin,
      reads: [executable],
      writes: [...files.keys()].map((name) => join(folder, name)),
    },
    {
      milliseconds,
      memoryBytes: program.memoryBytes,
      stdoutBytes: bytes,
      isStdoutCapped: !readsFile,
      file: readsFile ? { path, bytes } : undefined,
    },
  );
  const written = readsFile ? readWritten(path, bytes + 1) : undefined;
  const isFlood = (written?.length ?? 0) > bytes;
  workspace.tidy(folder);
  const ending = isFlood ? 'flood' : endingOf(exit, assignment.name === 'rabbit' && !program.folder);
  const output = written?.toString() ?? exit.stdout;
  return { ...exit, ending, output, readsFile, fileName: given(INPUT) };
}

function endingOf({ breach, signal, code, stderr }: Exit, hasDriver: boolean): Run['ending'] {
  if (breach) return breach;
  if (signal === 'SIGXFSZ') return 'flood';
  // On Windows, abort() is exit code 3, and the C++ runtime says why.
  const hasAborted = code === 3 && /terminate called|terminating (with|due to)|Assertion failed/.test(stderr);
  if (signal || hasAborted || isException(code)) return /bad_alloc/.test(stderr) ? 'memory' : 'crash';
  return hasDriver && code !== RETURNED ? 'exit' : 'returned';
}

/** `return -1` is a large code too. */
function isException(code: number | null): boolean {
  return code !== null && code >= FIRST_EXCEPTION_CODE && code < 0xd0000000;
}
