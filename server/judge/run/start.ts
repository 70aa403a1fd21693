import { join } from 'node:path';
import type { Limits } from '../process/limits';
import type { Exit } from '../process/spawn';
import { type Job, readWritten, type Workspace } from '../process/workspace';

/** One start of a program, with nothing of the game in it. */
export interface Start {
  readonly job: Pick<Job, 'command' | 'env' | 'variables' | 'isSanitized' | 'reads'>;
  readonly limits: Pick<Limits, 'milliseconds' | 'memoryBytes' | 'addressBytes'>;
  readonly files: ReadonlyMap<string, string>;
  readonly stdin?: string;
  /** The file that it is to write. Without one, standard output is what counts. */
  readonly outputName?: string;
  /** More output than this is a flood. */
  readonly outputBytes: number;
}

export interface Finish extends Exit {
  /** The start of its output file. */
  readonly written?: Buffer;
}

/** `folder` holds the files. The program runs there, unless it has a place of its own. */
export async function runAlone(
  start: Start,
  workspace: Workspace,
  folder: string,
  cwd = folder,
): Promise<Finish> {
  const { job, limits, files, stdin, outputName, outputBytes: bytes } = start;
  const file = outputName === undefined ? undefined : { path: join(folder, outputName), bytes };
  const inputs = [...files.keys()].map((name) => join(folder, name));
  const writes = [...new Set([...inputs, ...(file ? [file.path] : [])])];
  const exit = await workspace.run(
    { ...job, role: 'run', cwd, stdin, writes },
    { ...limits, stdoutBytes: bytes, isStdoutCapped: !file, file },
  );
  const written = file && readWritten(file.path, bytes + 1);
  workspace.tidy(folder);
  return { ...exit, written };
}
