import { InvalidArgumentError, Option } from 'commander';
import { ASSIGNMENTS } from '../judge';

export const ASSIGNMENT_NAMES = ASSIGNMENTS.map(({ name }) => name);

export const assignmentOption = (): Option =>
  new Option('--assignment <name>', 'which assignment it is, where the code does not tell').choices(
    ASSIGNMENT_NAMES,
  );

export const compilerOption = (): Option =>
  new Option('--compiler <command>', 'the C++ compiler, with any flags (default: g++, or else clang++)');

export const seedOption = (): Option =>
  new Option('--seed <number>', 'chooses the random games (default: 1)').argParser((text) => {
    if (/^\d{1,9}$/.test(text)) return Number(text);
    throw new InvalidArgumentError('It must be a whole number of up to nine digits.');
  });

export const casesOption = (): Option =>
  new Option('--cases <folder>', 'use your own input files in place of the suite');

export const pointsOption = (description: string): Option =>
  new Option('--points <number>', description).argParser((text) => {
    if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
    throw new InvalidArgumentError('It must be a number above 0.');
  });

/** The parser of an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Given in seconds, and kept in milliseconds. */
export const timeLimitOption = (): Option =>
  new Option('--time-limit <seconds>', 'how long one run may take (default: 2)').argParser((text) => {
    if (Number(text) >= 0.1 && Number(text) <= 600) return Number(text) * 1000;
    throw new InvalidArgumentError('It must be a number from 0.1 to 600.');
  });

export interface Progress {
  start(total: number): void;
  advance(): void;
  stop(): void;
}

/** It shows only on a terminal, and leaves nothing behind. */
export async function progressBar(unit: string): Promise<Progress> {
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}`,
    clearOnComplete: true,
    linewrap: true,
    barsize: 30,
  });
  return { start: (total) => bar.start(total, 0), advance: () => bar.increment(), stop: () => bar.stop() };
}
