import { join } from 'node:path';
import type { Assignment, Case, FileNames } from '../assignment';
import { DEADLINE_VARIABLE } from '../cpp/checks/protocol';
import { type CheckRecord, readRecords } from '../cpp/checks/records';
import type { Exit } from '../process/spawn';
import type { Workspace } from '../process/workspace';
import { breachIn, type Ending, endingOf } from './ending';
import { runForked } from './forks';
import { type Misuse, misuseIn } from './misuse';
import { type Program, withZeros } from './program';
import { runAlone, type Start } from './start';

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
  /** What the checks saw of its misuse, or else of its crash, and the build whose addresses those are. */
  readonly evidence?: CheckRecord & { readonly executable: string };
}

export const USUAL_NAMES: FileNames = { input: 'input.txt', output: 'output.txt' };
const EARLIER_INPUT = 'earlier-input.txt';
const EARLIER_OUTPUT = 'earlier-output.txt';
/** A program with our checks ends itself at its limit, and has this long to write out what it had printed. */
const FLUSH_MS = 200;
const ENTER_PRESSES = '\n'.repeat(1_000);

/**
 * A function that ends without a return does no harm where nothing uses its result, but compilers stop the program
 * there or not as they like. So it is given one result and then another, and fails if that makes a difference.
 */
export async function runCase(
  program: Program,
  assignment: Assignment,
  workspace: Workspace,
  test: Case,
  milliseconds: number,
): Promise<Run> {
  const attempt = (variant: Program): Promise<Run> =>
    runOnce(variant, assignment, workspace, test, milliseconds);
  const stopped = await attempt(program);
  const completed = stopped.misuse?.tag === 'missingReturn' && (await program.withResults?.());
  if (!completed) return stopped;
  const run = await attempt(completed);
  return goAlike(run, await attempt(withZeros(completed))) ? run : stopped;
}

/** A run that was stopped at a limit breaks off at no fixed place. */
export function goAlike(first: Run, second: Run): boolean {
  if (first.ending !== second.ending || first.misuse?.tag !== second.misuse?.tag) return false;
  return (
    first.ending === 'hang' ||
    first.ending === 'flood' ||
    first.ending === 'memory' ||
    first.output === second.output
  );
}

/** The programs that have had to be stopped in an enclosure. */
const runaways = new WeakSet<Program>();

/**
 * A sandbox hands out a new output file only when the program ends. One that is there already can be watched as it
 * grows, but would hide that a program never creates it. So only a program that does not end is given one.
 */
async function runOnce(...args: Parameters<typeof runInFolder>): Promise<Run> {
  const [program, , workspace] = args;
  const wasWatched = runaways.has(program);
  const run = await runInFolder(...args);
  if (wasWatched || !workspace.enclosure || !run.readsFile || !run.breach) return run;
  runaways.add(program);
  return runInFolder(...args);
}

async function runInFolder(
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
  if (readsFile && (test.staleOutput ?? runaways.has(program)))
    files.set(names.output, test.staleOutput ?? '');
  // A user's own command runs in the user's folder, so it is given whole paths.
  const elsewhere = program.folder && workspace.makeFolder(files);
  const given = (name: string): string => (elsewhere ? join(elsewhere, name) : name);

  const [executable, ...words] = program.command;
  const args = words
    .filter((word) => !(test.omitsArgument && /\{(input|output)\}/.test(word)))
    .map((word) => word.replace(/\{(input|output)\}/g, (_, role: keyof FileNames) => given(names[role])));
  if (test.earlierInput) args.unshift(EARLIER_INPUT, EARLIER_OUTPUT);

  const needed = assignment.expectedOutput(test, names.input).length;
  // On the screen a program may rule its boards, and show one for each space of a move.
  const bytes = readsFile ? 2 ** 18 + 8 * needed : Math.min(2 ** 19 + 64 * needed, 2 ** 24);
  const start: Start = {
    job: {
      command: [executable, ...args],
      env: program.env,
      variables: program.hasChecks
        ? { ...program.variables, [DEADLINE_VARIABLE]: String(Math.ceil(milliseconds)) }
        : {},
      isSanitized: program.isSanitized,
      reads: [executable],
    },
    limits: {
      milliseconds: milliseconds + (program.hasChecks ? FLUSH_MS : 0),
      memoryBytes: program.memoryBytes,
      addressBytes: program.addressBytes,
    },
    files,
    stdin: test.stdin ?? (program.waitsForEnter ? ENTER_PRESSES : undefined),
    outputName: readsFile ? names.output : undefined,
    outputBytes: bytes,
  };
  const forked = program.hasChecks ? await runForked(start, workspace) : undefined;
  const { written, ...raw } =
    forked ?? (await runAlone(start, workspace, elsewhere ?? workspace.makeFolder(files), program.folder));
  const isFlood = (written?.length ?? 0) > bytes;
  const { records, ...streams } = program.hasChecks ? readRecords(raw) : { records: [] };
  const exit = { ...raw, ...streams, breach: raw.breach ?? breachIn(records) };
  const ending = isFlood ? 'flood' : endingOf(exit, program.hasDriver, records);
  const { misuse, record = records.find(({ kind }) => kind === 'crash') } = misuseIn(records) ?? {};
  const output = written?.toString() ?? exit.stdout;
  return {
    ...exit,
    ending,
    output,
    readsFile,
    fileName: given(names.input),
    misuse,
    hasLeak: records.some(({ kind }) => kind === 'leak'),
    evidence: record && { ...record, executable },
  };
}
