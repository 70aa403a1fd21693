import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FileError } from './errors';
import { descriptorOf } from './identity';

/** Writes a whole file or, if anything fails, leaves the path as it was. */
export function writeChunks(path: string, chunks: Iterable<Uint8Array>): void {
  Array.from(writeInSteps(path, chunks));
}

export function writeText(path: string, text: string): void {
  writeChunks(path, [Buffer.from(text)]);
}

/** As {@link writeChunks}, but it pauses while there is a draft. Ending it early leaves the path as it was. */
export function* writeInSteps(path: string, chunks: Iterable<Uint8Array>): Generator<void, void> {
  try {
    const isNew = path !== '-' && !fs.lstatSync(path, { throwIfNoEntry: false });
    if (isNew) return yield* writeByDraft(path, undefined, chunks);

    const stream = descriptorOf(path);
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    // Opening a stream again would empty a log that it is appended to.
    if (stream !== undefined) for (const chunk of chunks) fs.writeFileSync(stream, chunk);
    // A device or a pipe, such as /dev/null, must not be swapped for a file.
    else if (earlier && !earlier.isFile()) Array.from(writeTo(path, chunks));
    else yield* writeByDraft(targetOf(path), earlier, chunks);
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

/** A link stays a link, even one to a file that is not there yet. */
function targetOf(path: string): string {
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path))) : path;
}

function* writeByDraft(
  path: string,
  earlier: fs.Stats | undefined,
  chunks: Iterable<Uint8Array>,
): Generator<void, void> {
  // A rename would replace a read-only file without asking.
  if (earlier) fs.accessSync(path, fs.constants.W_OK);
  const draft = join(dirname(path), `.gridworld-${Math.random().toString(36).slice(2)}.tmp`);
  let isRenamed = false;
  try {
    yield;
    yield* writeTo(draft, chunks, earlier?.mode);
    if (earlier && !canPassFor(draft, earlier)) return fs.writeFileSync(path, fs.readFileSync(draft));
    fs.renameSync(draft, path);
    isRenamed = true;
  } finally {
    // Not rmSync, which some versions of Node get wrong on Windows for a path outside ASCII.
    if (!isRenamed && fs.existsSync(draft)) fs.unlinkSync(draft);
  }
}

/** Gives the draft the earlier file's owner and mode. It cannot take over a second name, or another user's file. */
function canPassFor(draft: string, { nlink, uid, gid, mode }: fs.Stats): boolean {
  try {
    fs.chownSync(draft, uid, gid);
    fs.chmodSync(draft, mode);
    return nlink === 1;
  } catch {
    return false;
  }
}

function* writeTo(path: string, chunks: Iterable<Uint8Array>, mode?: number): Generator<void, void> {
  const file = fs.openSync(path, 'w', mode);
  try {
    for (const chunk of chunks) {
      fs.writeFileSync(file, chunk);
      yield;
    }
  } finally {
    fs.closeSync(file);
  }
}
