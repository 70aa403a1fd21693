import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { reasonFor } from '../../../files/errors';
import { unnumbered } from './canvas';
import { gather, type Gathered } from './gather';
import type { HandedIn } from './handed-in';

/** A submission's C++ in a folder of our own, where nothing else of the student's can be read or obeyed. */
export interface Unpacked {
  readonly folder: string;
  readonly files: readonly string[];
  readonly unread: readonly string[];
  /** It changes when any of the C++ does. */
  readonly fingerprint: string;
}

export function unpack(
  { entries, hasNumberedFiles }: Pick<HandedIn, 'entries' | 'hasNumberedFiles'>,
  root: string,
): Unpacked {
  const gathered = gather(entries);
  const folder = join(root, 'submission');
  const unread = [...gathered.unread];
  const files: string[] = [];
  const hash = createHash('sha256');
  const loose = hasNumberedFiles ? entries.map(({ name }) => name) : [];
  for (const { path, bytes } of withOwnNames(gathered.files, loose)) {
    try {
      const free = freePath(folder, portable(path));
      mkdirSync(dirname(join(folder, free)), { recursive: true });
      writeFileSync(join(folder, free), bytes, { flag: 'wx' });
      files.push(free);
      hash.update(`${free}\0${bytes.length}\0`).update(bytes);
    } catch (error) {
      unread.push(`${path} (${reasonFor(error)})`);
    }
  }
  return { folder, files, unread, fingerprint: hash.update(unread.join()).digest('hex') };
}

/** Of several uploads of one file, the last gets its name, unless one has it already. */
function withOwnNames(files: Gathered['files'], numbered: readonly string[]): Gathered['files'] {
  const isIncluded = (name: string): boolean =>
    files.some(({ bytes }) => Buffer.from(bytes).includes(`"${name}"`));
  const taken = new Set(files.map(({ path }) => path));
  const renamed = files.toReversed().map((file) => {
    const path = numbered.includes(file.path) ? unnumbered(file.path, isIncluded) : file.path;
    if (taken.has(path)) return file;
    taken.add(path);
    return { ...file, path };
  });
  return renamed.reverse();
}

/** Without what some system forbids in a name, or takes for a drive or for the folder above. */
function portable(path: string): string {
  return path.replace(/[\\:*?"<>|\p{Cc}]|[. ](?=\/)/gu, '_');
}

/** Two zips, or two of a site's folders, may hold files of the same name. */
function freePath(folder: string, path: string): string {
  let free = path;
  for (let copy = 2; existsSync(join(folder, free)); copy++) free = posix.join(`upload-${copy}`, path);
  return free;
}
