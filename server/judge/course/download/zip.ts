import { constants } from 'node:fs';
import { type UnzipFileInfo, type Unzipped, unzipSync } from 'fflate';
import { isCpp } from '../../../requirements';
import {
  byName,
  checkSize,
  decode,
  type Entry,
  type FileEntry,
  type FolderEntry,
  LIMITS,
  unreadable,
} from './entry';

const DAMAGED = 'the zip is damaged, has a password, or is packed in an unusual way';
/** More than the headers that deflating adds to a file that does not shrink. */
const MOST_GROWTH = 4096;

interface Item {
  readonly path: readonly string[];
  readonly file: FileEntry;
}

/** The zip as a folder in memory. No name in it is ever a path on the disk, and only what is read is inflated. */
export function openZip(name: string, zip: Uint8Array): FolderEntry {
  const infos = contentsOf(zip).filter((info) => !/[/\\]$/.test(info.name));
  let sources: Unzipped | undefined;
  const read = (info: UnzipFileInfo, mostBytes: number): Uint8Array => {
    checkSize(info.originalSize, mostBytes);
    sources ??= sourcesIn(zip);
    const bytes = sources[info.name] ?? extract(zip, (other) => other.name === info.name)[info.name];
    if (bytes?.length !== info.originalSize) throw new Error(DAMAGED);
    return bytes;
  };
  const items = infos.flatMap((info): Item[] => {
    const path = info.name.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
    const last = path.pop();
    if (last === undefined) return [];
    const isLink = ((info.attrs >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
    const file = { name: last, read: (mostBytes: number) => read(info, mostBytes) };
    return [{ path, file: isLink ? unreadable(last, 'it is a link, which is not followed') : file }];
  });
  return folderOf(name, items, 0);
}

function contentsOf(zip: Uint8Array): UnzipFileInfo[] {
  const infos: UnzipFileInfo[] = [];
  try {
    unzipSync(zip, { filenameDecoder: decode, filter: (info) => infos.push(info) < 0 });
  } catch {
    throw new Error(DAMAGED);
  }
  return infos;
}

/** Each pass reads the whole directory, which in a class's download is long. So the C++ is taken in one. */
function sourcesIn(zip: Uint8Array): Unzipped {
  let bytes = 0;
  return extract(
    zip,
    ({ name, originalSize }) =>
      isCpp(name) && originalSize <= LIMITS.sourceBytes && (bytes += originalSize) <= LIMITS.zipBytes,
  );
}

/** A file that claims to be smaller than it is gets no more room than it claims, and little time. */
function extract(zip: Uint8Array, isWanted: (info: UnzipFileInfo) => boolean): Unzipped {
  try {
    const filter = (info: UnzipFileInfo): boolean =>
      isWanted(info) && info.size <= info.originalSize * 1.1 + MOST_GROWTH;
    return unzipSync(zip, { filenameDecoder: decode, filter });
  } catch {
    return Object.create(null) as Unzipped;
  }
}

function folderOf(name: string, items: readonly Item[], depth: number): FolderEntry {
  const list = (): Entry[] => {
    const files: Entry[] = [];
    const folders = new Map<string, Item[]>();
    for (const item of items) {
      const inner = item.path.at(depth);
      if (inner === undefined) files.push(item.file);
      else if (!folders.get(inner)?.push(item)) folders.set(inner, [item]);
    }
    return [...files, ...[...folders].map(([inner, held]) => folderOf(inner, held, depth + 1))].sort(byName);
  };
  return { name, list };
}
