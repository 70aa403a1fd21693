import { join } from 'node:path';
import type { Assignment, Case, FileNames } from '../assignment';
import type { Exit } from '../process/spawn';
import { readWritten, type Workspace } from '../process/workspace';
import { type Ending, endingOf } from './ending';
import type { Misuse } from './misuse';
import type { Program } from './program';

export interface Run extends Exit {
  readonly ending: Ending;
  /** The input's name as the program was given it. */
  readonly fileName: string;
  /** The output file, or standard output where that is what counts. */
  readonly output: string;
  readonly readsFile: boolean;
  /** What the memory checks caught. If that stopped the program, its ending is a crash. */
  readonly misuse?: Misuse;
  /** It left memory allocated, which no handout forbids. */
  readonly hasLeak?: boolean;
}

export const USUAL_NAMES: FileNames = { input: 'input.txt', output: 'output.txt' };
const EARLIER_INPUT = 'earlier-input.txt';
const EARLIER_OUTPUT = 'earlier-output.txt';

export async function runCase(
  program: Program,
  assignment: Assignment,
  workspace: Workspace,
  test: Case,
  milliseconds: number,
): Promise<Run> {
  const readsFile = program.command.some((word) => word.includes('{output}'));
  const names = test.fileNames ?? USUAL_NAMES;
  const files = new Map([[names.input, test.input]]);
  if (test.earlierInput) files.set(EARLIER_INPUT, test.earlierInput);
  // An enclosure can hand a file in and out only if it exists.
  if (readsFile && (workspace.enclosure ?? test.staleOutput)) files.set(names.output, test.staleOutput ?? '');
  const folder = workspace.makeFolder(files);
  const given = (name: string): string => (program.folder ? join(folder, name) : name);

  const [executable, ...words] = program.command;
  const args = words
    .filter((word) => !(test.omitsArgument && /\{(input|output)\}/.test(word)))
    .map((word) => word.replace(/\{(input|output)\}/g, (_, role: keyof FileNames) => given(names[role])));
  if (test.earlierInput) args.unshift(EARLIER_INPUT, EARLIER_OUTPUT);

  const bytes = 2 ** 18 + 8 * assignment.expectedOutput(test, names.input).length;
  const path = join(folder, names.output);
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
      addressBytes: program.addressBytes,
      stdoutBytes: bytes,
      isStdoutCapped: !readsFile,
      file: readsFile ? { path, bytes } : undefined,
    },
  );
  const written = readsFile ? readWritten(path, bytes + 1) : undefined;
  const isFlood = (written?.length ?? 0) > bytes;
  workspace.tidy(folder);
  const ending = isFlood ? 'flood' : endingOf(exit, program.hasDriver);
  const output = written?.toString() ?? exit.stdout;
  return { ...exit, ending, output, readsFile, fileName: given(names.input) };
}
