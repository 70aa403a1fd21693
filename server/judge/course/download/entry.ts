import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file or a folder, on the disk or in a zip. Reading either may throw. */
export type Entry = FileEntry | FolderEntry;

export interface FileEntry {
  readonly name: string;
  /** Where it is on the disk. */
  readonly location?: string;
  /** Whoever reads a link must check that this lies in the submission. */
  readonly linksTo?: string;
  read(mostBytes: number): Uint8Array;
}

export interface FolderEntry {
  readonly name: string;
  readonly location?: string;
  list(): Entry[];
}

export const MB = 2 ** 20;

export const LIMITS = {
  downloadBytes: 1024 * MB,
  /** Of the zips in one submission, together. */
  zipBytes: 256 * MB,
  zipsInZips: 3,
  depth: 32,
  entries: 100_000,
  sources: 1_000,
  sourceBytes: MB,
  allSourceBytes: 32 * MB,
} as const;

export const isFolder = (entry: Entry): entry is FolderEntry => 'list' in entry;
export const isZip = (entry: Entry): boolean => !isFolder(entry) && /\.zip$/i.test(entry.name);
export const isOtherArchive = (name: string): boolean => /\.(7z|rar|tar|tgz|gz|bz2|xz|zipx)$/i.test(name);

export function checkSize(bytes: number, mostBytes: number): void {
  if (bytes > mostBytes) throw new Error(`it is larger than ${Math.floor(mostBytes / MB)} MB`);
}

/** What is not UTF-8 most likely comes from an older Windows. */
export const decode = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');

/** An entry that is listed, so that it is not passed over in silence. */
export function unreadable(name: string, reason: string): FileEntry {
  return {
    name,
    read: () => {
      throw new Error(reason);
    },
  };
}

export const byName = (a: { name: string }, b: { name: string }): number =>
  Number(a.name > b.name) - Number(a.name < b.name);
