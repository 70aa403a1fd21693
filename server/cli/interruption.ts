import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { writeInSteps } from '../files/write';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Students' programs run in process groups of their own, which Ctrl+C does not reach. This ends them first. */
export async function untilInterrupted(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[name];
    controller.abort();
  };
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}

const SIGNAL_CHECK_MS = 20;
let latestWrite: Generator<void> | undefined;
let lastCheck = 0;

/** Writes a file so that Ctrl+C leaves neither a part of it nor a draft. */
export async function writeUnlessInterrupted(path: string, chunks: Iterable<Uint8Array>): Promise<void> {
  const steps = writeInSteps(path, chunks);
  while (!steps.next().done) {
    // Not sooner: a process that listens for signals cannot be stopped while it waits on a pipe.
    if (!latestWrite) for (const name of STOP_SIGNALS) process.once(name, stopWriting);
    latestWrite = steps;
    if (Date.now() - lastCheck < SIGNAL_CHECK_MS) continue;
    await setImmediate();
    lastCheck = Date.now();
  }
}

function stopWriting(name: NodeJS.Signals): void {
  latestWrite?.return(undefined);
  // Ending by the signal itself also stops a shell's loop.
  process.kill(process.pid, name);
}
