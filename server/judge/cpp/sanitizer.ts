import { dirname, join, posix } from 'node:path';
import { locateProgram } from '../process/locate';
import { PROBE_VARIABLE } from './checks/protocol';
import { readRecords } from './checks/records';
import type { Project } from './compile';
import { COPY, withOwnNames } from './copy';
import { locationOf, type SourceLocation } from './errors';
import type { Source } from './sources';

/** The user's own options would overrule the runtime's, and Apple's allocator would print a warning. */
export const SANITIZER_ENV = { ASAN_OPTIONS: '', UBSAN_OPTIONS: '', MallocNanoZone: '0' };

const PROBE_MS = 8_000;
const SYMBOLIZE_MS = 30_000;
/** The compilers whose sanitizer has been seen not to start, so that the editor waits for it only once. */
const stuck = new Set<string>();

export interface CrashSite {
  readonly location: SourceLocation;
  /** What happened there, as a sentence. */
  readonly reason?: string;
}

export function mayHaveSanitizer({ compiler, workspace }: Project): boolean {
  return (
    process.platform !== 'win32' &&
    !stuck.has(compiler.path) &&
    (workspace.enclosure?.admitsSanitizer ?? true)
  );
}

/** On some versions of macOS it hangs, and under a limit on address space it cannot start. */
export async function startsWithSanitizer(
  { compiler, workspace }: Project,
  executable: string,
): Promise<boolean> {
  const exit = await workspace.run(
    {
      role: 'run',
      command: [executable],
      cwd: workspace.makeFolder(new Map()),
      env: compiler.env,
      variables: { ...SANITIZER_ENV, [PROBE_VARIABLE]: '1' },
      isSanitized: true,
      reads: [executable],
      writes: [],
    },
    { milliseconds: PROBE_MS, stdoutBytes: 0, memoryBytes: 2 ** 28 },
  );
  // One submission must not change how the next is checked.
  if (exit.breach === 'hang' && !workspace.enclosure) stuck.add(compiler.path);
  return readRecords(exit).records.some(({ kind }) => kind === 'started');
}

/** The student's lines among these addresses, in their order. */
export async function linesAt(
  { compiler, workspace, folder, sources }: Project,
  executable: string,
  addresses: readonly string[],
): Promise<SourceLocation[]> {
  const name = process.platform === 'darwin' ? 'atos' : 'addr2line';
  const tool = [join(dirname(compiler.path), name), name].map((path) => locateProgram(path)).find(Boolean);
  if (!tool || addresses.length === 0) return [];
  const options = {
    darwin: ['-l', '0x100000000', '-o'],
    win32: ['-j', '.text', '-i', '-e'],
  }[process.platform as string] ?? ['-i', '-e'];
  const cwd = dirname(executable);
  const command = [
    tool,
    ...options,
    posix.basename(executable.replaceAll('\\', '/')),
    ...addresses.map((hex) => `0x${hex}`),
  ];
  const { stdout } = await workspace.run(
    { role: 'compile', command, cwd, env: compiler.env, reads: [cwd], writes: [] },
    { milliseconds: SYMBOLIZE_MS, stdoutBytes: 2 ** 18 },
  );
  return readLines(withOwnNames(stdout, sources), folder, sources);
}

/** addr2line gives a whole path, and atos only a file's name, in brackets. */
export function readLines(output: string, folder: string, sources: readonly Source[]): SourceLocation[] {
  return output.split(/\r?\n/).flatMap((text) => {
    const [, name, number] = /\(in [^)]+\) \((.+):(\d+)\)$/.exec(text) ?? /^(.+):(\d+)/.exec(text) ?? [];
    if (!name || number === '0') return [];
    const file = `/${posix.normalize(name.replaceAll('\\', '/'))}`;
    const source = sources.find(
      ({ path }) => file.endsWith(`/${COPY}/${path}`) || file === `/${posix.basename(path)}`,
    );
    return source ? locationOf(folder, { path: source.path, line: Number(number), column: 1 }) : [];
  });
}
