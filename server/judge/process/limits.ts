import type { ChildProcess } from 'node:child_process';
import { lstatSync } from 'node:fs';
import { isRunning } from './group';
import { memoryOf } from './memory';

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

export type Breach = 'hang' | 'flood' | 'memory';

const FILE_CHECK_MS = 25;
const MEMORY_CHECK_MS = 200;
const CLOSE_MEMORY_CHECK_MS = 50;

/** Calls `stop` if the process passes its time, its file's size or its memory. Returns a way to stop watching. */
export function watch(child: ChildProcess, limits: Limits, stop: (reason: Breach) => void): () => void {
  const { milliseconds, file, memoryBytes, isWatchedClosely } = limits;
  let isWatching = true;
  // If we were the ones held up, the program's end is already waiting and gets its turn first.
  const stopIfRunning = (reason: Breach): void =>
    void setImmediate(() => isWatching && isRunning(child) && stop(reason));
  const timers = [setTimeout(stopIfRunning, milliseconds, 'hang')];
  if (file) {
    const size = (): number => lstatSync(file.path, { throwIfNoEntry: false })?.size ?? 0;
    timers.push(setInterval(() => size() > file.bytes && stop('flood'), FILE_CHECK_MS));
  }
  const { pid } = child;
  if (memoryBytes && pid) {
    const check = async (): Promise<void> => {
      if ((await memoryOf(pid)) > memoryBytes) stopIfRunning('memory');
      else if (isWatching) timer.refresh();
    };
    const timer = setTimeout(() => void check(), isWatchedClosely ? CLOSE_MEMORY_CHECK_MS : MEMORY_CHECK_MS);
    timers.push(timer);
  }
  return () => {
    isWatching = false;
    timers.forEach(clearTimeout);
  };
}
