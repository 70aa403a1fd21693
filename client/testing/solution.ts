import { basename } from 'node:path';
import { Uri } from 'vscode';

export interface Solution {
  readonly folder: Uri;
  /** The C++ file that the student asked about. It decides among several programs in the folder. */
  readonly file?: Uri;
  /** Known from the input file that the student asked about, or from an earlier test. */
  readonly assignment?: string;
}

/** A solution as JSON can hold it. */
export interface StoredSolution {
  readonly folder: string;
  readonly file?: string;
  readonly assignment?: string;
}

/** A folder has one solution at a time. */
export function idOf({ folder }: Solution): string {
  return folder.toString();
}

export function nameOfSolution({ folder }: Solution): string {
  return basename(folder.fsPath);
}

export function toStored({ folder, file, assignment }: Solution): StoredSolution {
  return { folder: folder.toString(), file: file?.toString(), assignment };
}

export function fromStored({ folder, file, assignment }: StoredSolution): Solution {
  return { folder: Uri.parse(folder), file: file === undefined ? undefined : Uri.parse(file), assignment };
}

/** A place counts as inside itself. */
export function isInside(uri: Uri, place: Uri): boolean {
  return `${uri.toString()}/`.startsWith(place.toString().replace(/\/?$/, '/'));
}

/** The student's own input file that a case plays, if it is such a case. */
export function ownFileOf({ folder }: Solution, caseName: string): Uri | undefined {
  const group = 'yours/';
  return caseName.startsWith(group) ? Uri.joinPath(folder, caseName.slice(group.length)) : undefined;
}
