import type { Readable } from 'node:stream';
import { BlockedError, lacksLibrary } from './blocked';
import { type Child, endGroup, type Launch, startGroup } from './group';
import { wasRefused } from './guard';
import { type Breach, type Limits, watchFile, watchMemory, watchTime } from './limits';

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
/** A process that has left the group can hold the pipes open for ever. */
const PIPE_GRACE_MS = 500;

/** Runs a program, and ends it with all that it started. Rejects if it cannot start. */
export async function runProcess(launch: Launch, limits: Limits, signal?: AbortSignal): Promise<Exit> {
  signal?.throwIfAborted();
  const [program] = launch.command;
  let exit: Exit;
  try {
    exit = await supervise(
      startGroup(launch, limits.milliseconds, limits.addressBytes),
      launch,
      limits,
      signal,
    );
  } catch (error) {
    const isRefusal = /^(UNKNOWN|EPERM|EACCES|ENOENT)$/.test((error as NodeJS.ErrnoException).code ?? '');
    throw isRefusal ? new BlockedError(program, 'refused', error) : error;
  }
  if (wasRefused(exit.code, exit.stderr)) throw new BlockedError(program, 'refused', exit.stderr);
  if (lacksLibrary(exit.code)) throw new BlockedError(program, 'library');
  return exit;
}

function supervise(child: Child, launch: Launch, limits: Limits, signal?: AbortSignal): Promise<Exit> {
  const { stdoutBytes, isStdoutCapped } = limits;
  const started = performance.now();

  let breach: Breach | undefined;
  const stop = (reason: Breach): void => {
    if (breach) return;
    breach = reason;
    endGroup(child);
  };
  const cancel = (): void => endGroup(child);
  signal?.addEventListener('abort', cancel);
  watchMemory(child, limits, stop);
  const watches = [watchTime(child, limits, stop), watchFile(limits, stop)];
  const stopWatching = (): void => watches.forEach((end) => end());
  const stdout = collect(child.stdout, stdoutBytes, isStdoutCapped ? stdoutBytes : FLOOD_BYTES, stop);
  const stderr = collect(child.stderr, STDERR_BYTES, FLOOD_BYTES, stop);
  // A program need not read its input.
  child.stdin?.on('error', () => {}).end(launch.stdin);

  let grace: NodeJS.Timeout | undefined;
  child.once('exit', () => {
    stopWatching();
    const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
    grace = setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MS);
  });

  return new Promise<Exit>((resolve, reject) => {
    child.once('error', reject);
    child.once('close', (code, killedBy) => {
      if (signal?.aborted) return reject(signal.reason as Error);
      const milliseconds = performance.now() - started;
      resolve({ code, signal: killedBy, breach, stdout: stdout(), stderr: stderr(), milliseconds });
    });
  }).finally(() => {
    stopWatching();
    clearTimeout(grace);
    signal?.removeEventListener('abort', cancel);
  });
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
