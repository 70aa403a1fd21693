import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { FileError } from './errors';

/** Writes a whole file or, if anything fails, leaves the path as it was. */
export function writeChunks(path: string, chunks: Iterable<Uint8Array>): void {
  try {
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    if (!earlier) create(path, chunks);
    else if (earlier.isFile()) replace(fs.realpathSync.native(path), earlier.mode, chunks);
    // A device or a pipe, such as /dev/null, must not be swapped for a file.
    else writeTo(fs.openSync(path, 'w'), chunks);
  } catch (error) {
    throw new FileError('write', path, error);
  }
}

export function makeFolder(path: string): void {
  try {
    fs.mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new FileError('write', path, error);
  }
}

/** The same for every path that leads to one file, by link or by letter case. Undefined if there is no file. */
function identityOf(path: string): string | undefined {
  try {
    const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    // Some network and cloud drives number every file 0.
    return stats.ino === 0n ? fs.realpathSync(path).toLowerCase() : `${stats.dev}:${stats.ino}`;
  } catch {
    // Reading or writing the path will report what is wrong with it.
    return undefined;
  }
}

export function refuseToOverwrite(inputs: readonly string[], outputs: readonly string[]): void {
  const taken = new Map<string | undefined, string>();
  for (const output of outputs) {
    const identity = identityOf(output);
    if (identity === undefined) continue;
    if (taken.has(identity))
      throw new FileError('write', output, `it is the same file as ${taken.get(identity)}`);
    taken.set(identity, output);
  }
  if (taken.size === 0) return;
  for (const input of inputs) {
    const output = taken.get(identityOf(input));
    if (output) throw new FileError('write', output, `that would overwrite the input ${input}`);
  }
}

function create(path: string, chunks: Iterable<Uint8Array>, mode?: number): void {
  const file = fs.openSync(path, 'w', mode);
  try {
    writeTo(file, chunks);
  } catch (error) {
    fs.rmSync(path, { force: true });
    throw error;
  }
}

function replace(path: string, mode: number, chunks: Iterable<Uint8Array>): void {
  // A rename would replace a read-only file without asking.
  fs.accessSync(path, fs.constants.W_OK);
  const draft = join(dirname(path), `.gridworld-${Math.random().toString(36).slice(2)}.tmp`);
  create(draft, chunks, mode);
  try {
    fs.renameSync(draft, path);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

function writeTo(file: number, chunks: Iterable<Uint8Array>): void {
  try {
    for (const chunk of chunks) fs.writeFileSync(file, chunk);
  } finally {
    fs.closeSync(file);
  }
}
