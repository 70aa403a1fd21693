import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Row {
  work: string;
  /** Milliseconds, or megabytes where `unit` says so. */
  ours: number;
  unit?: 'MB';
  peer?: string;
  theirs?: number;
  target?: string;
  /** The peer does only a part of the work, so we are never said to be faster. */
  isShare?: boolean;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function elapsed(work: () => unknown) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The median of each contender. They take turns, so that a busy moment slows them all alike. */
export async function race(rounds: number, contenders: ((round: number) => Promise<number>)[]) {
  const times = contenders.map(() => [] as number[]);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) times[index].push(await contender(round));
  }
  return times.map(median);
}

export async function medianTime(rounds: number, work: (round: number) => unknown) {
  const [time] = await race(rounds, [(round) => elapsed(() => work(round))]);
  return time;
}

/** Node arguments that make a process report its peak memory as it ends, and a way to read that, in MB. */
export function memoryProbe(folder) {
  const report = (process.env.GRIDWORLD_MEMORY_REPORT = folder.path('memory.txt'));
  return {
    args: ['--require', join(__dirname, 'report-memory.cjs')],
    read: () => Number(readFileSync(report, 'utf8')) / 1024,
  };
}
