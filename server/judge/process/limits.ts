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

type Stop = (reason: Breach) => void;

/** Returns a way to end the watch, as `watchFile` does. */
export function watchTime(child: ChildProcess, { milliseconds }: Limits, stop: Stop): () => void {
  let turn: NodeJS.Immediate | undefined;
  // If we were the ones held up, the program's end is already waiting and gets its turn first.
  const timer = setTimeout(() => (turn = setImmediate(() => isRunning(child) && stop('hang'))), milliseconds);
  return () => {
    clearTimeout(timer);
    clearImmediate(turn);
  };
}

export function watchFile({ file }: Limits, stop: Stop): () => void {
  if (!file) return () => {};
  const size = (): number => lstatSync(file.path, { throwIfNoEntry: false })?.size ?? 0;
  const timer = setInterval(() => size() > file.bytes && stop('flood'), FILE_CHECK_MS);
  return () => clearInterval(timer);
}

/** The watch lasts as long as the process. */
export function watchMemory(
  child: ChildProcess,
  { memoryBytes, isWatchedClosely }: Limits,
  stop: Stop,
): void {
  const { pid } = child;
  if (!memoryBytes || !pid) return;
  const interval = isWatchedClosely ? CLOSE_MEMORY_CHECK_MS : MEMORY_CHECK_MS;
  const check = async (): Promise<void> => {
    if (!isRunning(child)) return;
    if ((await memoryOf(pid, interval / 2)) <= memoryBytes) timer.refresh();
    else setImmediate(() => isRunning(child) && stop('memory'));
  };
  const timer = setTimeout(() => void check(), interval).unref();
}
