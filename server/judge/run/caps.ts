import { dirname } from 'node:path';
import type { Job } from '../process/workspace';

export const MB = 2 ** 20;
export const NOBODY = 65534;

interface Caps {
  readonly memory: number;
  readonly file: number;
  readonly scratch: number;
  /** Not for the compiler: no source makes it start more, and the count may include others of the same user. */
  readonly processes?: number;
}

export const CAPS: Record<Job['role'], Caps> = {
  compile: { memory: 1024 * MB, file: 64 * MB, scratch: 256 * MB },
  run: { memory: 256 * MB, file: 32 * MB, scratch: 16 * MB, processes: 8 },
};

export function limited({ memory, file, processes }: Caps, { command, isSanitized }: Job): string[] {
  return [
    'prlimit',
    ...(isSanitized ? [] : [`--as=${memory}`]),
    `--fsize=${file}`,
    ...(processes ? [`--nproc=${processes}`] : []),
    '--core=0',
    '--',
    ...command,
  ];
}

export function bareEnvironment(compiler: string, scratch: string): NodeJS.ProcessEnv {
  return { PATH: `/usr/bin:/bin:${dirname(compiler)}`, LC_ALL: 'C', TMPDIR: scratch };
}
