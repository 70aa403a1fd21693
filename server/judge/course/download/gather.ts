import { posix, sep } from 'node:path';
import { reasonFor } from '../../../files/errors';
import { isCpp } from '../../../requirements';
import { howToRename, isMisnamedCpp, isToolFolder } from '../../folder';
import { type Entry, type FileEntry, isFolder, isOtherArchive, isZip, LIMITS } from './entry';
import { openZip } from './zip';

export interface Gathered {
  /** Shallowest first. Two may have the same path. */
  readonly files: { readonly path: string; readonly bytes: Uint8Array }[];
  /** What may hold C++ and could not be read, each with the reason. */
  readonly unread: string[];
}

interface Place {
  readonly entry: Entry;
  readonly path: string;
  /** The submission's folder on the disk, which no link may lead out of. */
  readonly home?: string;
  readonly depth: number;
  readonly zips: number;
}

/** The C++ in one submission's files, folders and zips, as far as the limits allow. */
export function gather(entries: readonly Entry[]): Gathered {
  const gathered: Gathered = { files: [], unread: [] };
  const left: { zipBytes: number; sourceBytes: number } = {
    zipBytes: LIMITS.zipBytes,
    sourceBytes: LIMITS.allSourceBytes,
  };
  const queue = entries.map((entry): Place => ({
    entry,
    path: isFolder(entry) ? '' : entry.name,
    home: isFolder(entry) ? entry.location : undefined,
    depth: 0,
    zips: 0,
  }));

  const enter = (place: Place, held: readonly Entry[]): void => {
    if (place.depth >= LIMITS.depth) throw new Error(`it lies more than ${LIMITS.depth} folders deep`);
    // A virtual environment of Python's, under any name.
    if (place.depth > 0 && held.some(({ name }) => name === 'pyvenv.cfg')) return;
    const wanted = held.filter((entry) => !isToolFolder(entry.name) && mayHoldCpp(entry));
    if (queue.length + wanted.length > LIMITS.entries) throw new Error('the submission has too many files');
    for (const entry of wanted)
      queue.push({ ...place, entry, path: posix.join(place.path, entry.name), depth: place.depth + 1 });
  };
  const visit = (place: Place): void => {
    const { entry, path, zips } = place;
    if (isFolder(entry)) return enter(place, entry.list());
    if (isOtherArchive(entry.name)) throw new Error('only a zip can be opened');
    if (isZip(entry)) {
      if (zips >= LIMITS.zipsInZips) throw new Error(`it lies inside ${zips} other zips`);
      const bytes = readInside(entry, place, left.zipBytes);
      left.zipBytes -= bytes.length;
      const opened = {
        ...place,
        path: place.depth === 0 ? '' : path.slice(0, -'.zip'.length),
        zips: zips + 1,
      };
      return enter(opened, openZip(path, bytes).list());
    }
    if (isMisnamedCpp(path)) throw new Error(howToRename(path));
    if (!isCpp(path)) return;
    if (gathered.files.length >= LIMITS.sources || left.sourceBytes <= 0)
      throw new Error('the submission has too much C++');
    const bytes = readInside(entry, place, LIMITS.sourceBytes);
    left.sourceBytes -= bytes.length;
    gathered.files.push({ path, bytes });
  };

  for (const place of queue) {
    try {
      visit(place);
    } catch (error) {
      gathered.unread.push(`${place.path || place.entry.name} (${reasonFor(error)})`);
    }
  }
  return gathered;
}

function mayHoldCpp(entry: Entry): boolean {
  return (
    isFolder(entry) || isZip(entry) || [isCpp, isMisnamedCpp, isOtherArchive].some((is) => is(entry.name))
  );
}

function readInside(file: FileEntry, { home }: Place, mostBytes: number): Uint8Array {
  if (file.linksTo !== undefined && !(home && file.linksTo.startsWith(home + sep)))
    throw new Error('it is a link that leads out of the submission');
  return file.read(mostBytes);
}
