import { type ChildProcess, type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { lstatSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { BlockedError, lacksLibrary } from './blocked';
import { guarded, wasRefused } from './guard';
import { memoryOf } from './memory';
import { windowsTool } from './windows';

export interface Limits {
  readonly milliseconds: number;
  /** How much standard output is kept. */
  readonly stdoutBytes: number;
  /** Whether more than that is a flood. Debugging output is no mistake, so by default there is room for plenty. */
  readonly isStdoutCapped?: boolean;
  readonly memoryBytes?: number;
  /** For a stranger's program whose address space has no limit. */
  readonly isWatchedClosely?: boolean;
  readonly addressBytes?: number;
  readonly file?: { readonly path: string; readonly bytes: number };
}

export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly user?: number;
  readonly stdin?: string;
}

export type Breach = 'hang' | 'flood' | 'memory';

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  /** The limit that the process was ended for. */
  readonly breach: Breach | undefined;
  readonly stdout: string;
  readonly stderr: string;
  readonly milliseconds: number;
}

const FLOOD_BYTES = 16 * 2 ** 20;
const STDERR_BYTES = 128 * 2 ** 10;
const FILE_CHECK_MS = 25;
const MEMORY_CHECK_MS = 200;
const CLOSE_MEMORY_CHECK_MS = 50;
/** A process that has left the group can hold the pipes open for ever. */
const PIPE_GRACE_MS = 500;

const isWindows = process.platform === 'win32';
const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(endGroup));

type Child = ChildProcessByStdio<Writable | null, Readable, Readable>;

/** Runs a program, and ends it with all that it started. No shell reads its arguments. Rejects if it cannot start. */
export async function runProcess(launch: Launch, limits: Limits, signal?: AbortSignal): Promise<Exit> {
  signal?.throwIfAborted();
  const [program] = launch.command;
  let exit: Exit;
  try {
    exit = await supervise(start(launch, limits), launch, limits, signal);
  } catch (error) {
    const isRefusal = /^(UNKNOWN|EPERM|EACCES|ENOENT)$/.test((error as NodeJS.ErrnoException).code ?? '');
    throw isRefusal ? new BlockedError(program, 'refused', error) : error;
  }
  if (wasRefused(exit.code, exit.stderr)) throw new BlockedError(program, 'refused', exit.stderr);
  if (lacksLibrary(exit.code)) throw new BlockedError(program, 'library');
  return exit;
}

/** On Windows, Node puts a child in a job that the system ends with us. Elsewhere the guard does that. */
function start({ command, cwd, env, user, stdin }: Launch, { milliseconds, addressBytes }: Limits): Child {
  const [program, ...args] = isWindows ? command : guarded(command, milliseconds, addressBytes);
  return spawn(program, args, {
    cwd,
    env,
    uid: user,
    gid: user,
    // Windows has no process groups, and would open a console for a detached program.
    detached: !isWindows,
    windowsHide: true,
    stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe', isWindows ? 'ignore' : 'pipe'],
  }) as Child;
}

function supervise(child: Child, launch: Launch, limits: Limits, signal?: AbortSignal): Promise<Exit> {
  const { stdoutBytes, isStdoutCapped } = limits;
  const started = performance.now();
  running.add(child);

  let breach: Breach | undefined;
  const stop = (reason: Breach): void => {
    if (breach) return;
    breach = reason;
    endGroup(child);
  };
  const cancel = (): void => endGroup(child);
  signal?.addEventListener('abort', cancel);
  const timers = watch(child, limits, stop);
  const stdout = collect(child.stdout, stdoutBytes, isStdoutCapped ? stdoutBytes : FLOOD_BYTES, stop);
  const stderr = collect(child.stderr, STDERR_BYTES, FLOOD_BYTES, stop);
  // A program need not read its input.
  child.stdin?.on('error', () => {}).end(launch.stdin);

  child.once('exit', () => {
    timers.forEach(clearTimeout);
    endGroup(child);
    running.delete(child);
    const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
    timers.push(setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MS));
  });

  return new Promise<Exit>((resolve, reject) => {
    child.once('error', reject);
    child.once('close', (code, killedBy) => {
      if (signal?.aborted) return reject(signal.reason as Error);
      const milliseconds = performance.now() - started;
      resolve({ code, signal: killedBy, breach, stdout: stdout(), stderr: stderr(), milliseconds });
    });
  }).finally(() => {
    timers.forEach(clearTimeout);
    running.delete(child);
    signal?.removeEventListener('abort', cancel);
  });
}

function watch(child: ChildProcess, limits: Limits, stop: (reason: Breach) => void): NodeJS.Timeout[] {
  const { milliseconds, file, memoryBytes } = limits;
  // If we were the ones held up, the program's exit is already waiting and gets its turn first.
  const stopIfRunning = (reason: Breach): void => void setImmediate(() => running.has(child) && stop(reason));
  const timers = [setTimeout(stopIfRunning, milliseconds, 'hang')];
  if (file) {
    const size = (): number => lstatSync(file.path, { throwIfNoEntry: false })?.size ?? 0;
    timers.push(setInterval(() => size() > file.bytes && stop('flood'), FILE_CHECK_MS));
  }
  const { pid } = child;
  if (memoryBytes && pid) {
    const check = async (): Promise<void> => {
      if ((await memoryOf(pid)) > memoryBytes) stopIfRunning('memory');
      else if (running.has(child)) timer.refresh();
    };
    const timer = setTimeout(
      () => void check(),
      limits.isWatchedClosely ? CLOSE_MEMORY_CHECK_MS : MEMORY_CHECK_MS,
    );
    timers.push(timer);
  }
  return timers;
}

/** Keeps the start, and the last chunk, which is where a dying program says why. */
function collect(pipe: Readable, kept: number, limit: number, stop: (reason: Breach) => void): () => string {
  const chunks: Buffer[] = [];
  let last: Buffer[] = [];
  let size = 0;
  pipe.on('data', (chunk: Buffer) => {
    if (size > limit) return;
    if (size <= kept) chunks.push(chunk);
    else last = [chunk];
    size += chunk.length;
    if (size > limit) stop('flood');
  });
  return () => Buffer.concat([...chunks, ...last]).toString();
}

function endGroup(child: ChildProcess): void {
  if (child.pid === undefined || !running.has(child)) return;
  if (!isWindows) {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group has already gone.
    }
  } else if (child.exitCode === null && child.signalCode === null) {
    // Windows soon reuses the id of a process that has ended, so only a live one is named.
    spawnSync(windowsTool('taskkill'), ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
    child.kill();
  }
}
