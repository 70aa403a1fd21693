import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { byName, checkSize, decode, type Entry, unreadable } from './entry';

const LINK = 'it is a link, which is not followed';

/** The path that the instructor gave, which may be a link. */
export function entryAt(path: string): Entry {
  const real = realpathSync.native(path, 'buffer');
  return entryOf(basename(path), real, statSync(real).isDirectory());
}

/** Paths are kept as bytes, since a name need not be UTF-8. */
function entryOf(name: string, path: Buffer, isDirectory: boolean): Entry {
  const location = path.toString();
  if (isDirectory) return { name, location, list: () => entriesIn(path) };
  return {
    name,
    location,
    read: (mostBytes) => {
      checkSize(lstatSync(path).size, mostBytes);
      return readFileSync(path);
    },
  };
}

function entriesIn(folder: Buffer): Entry[] {
  const entries = readdirSync(folder, { encoding: 'buffer' as 'utf8', withFileTypes: true }).map((found) => {
    const bytes = Buffer.from(found.name);
    const [name, path] = [decode(bytes), Buffer.concat([folder, Buffer.from(sep), bytes])];
    if (found.isSymbolicLink()) return linkAt(name, path);
    return found.isFile() || found.isDirectory()
      ? entryOf(name, path, found.isDirectory())
      : unreadable(name, 'it is not an ordinary file');
  });
  return entries.sort(byName);
}

function linkAt(name: string, path: Buffer): Entry {
  try {
    const target = realpathSync.native(path, 'buffer');
    if (statSync(target).isFile()) return { ...entryOf(name, target, false), linksTo: target.toString() };
    return {
      name,
      list: () => {
        throw new Error(LINK);
      },
    };
  } catch {
    return unreadable(name, LINK);
  }
}
