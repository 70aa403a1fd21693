import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { FileError } from '../files/errors';
import { isCpp } from '../requirements';

const DEEPEST = 6;
const MOST_ENTRIES = 20_000;

/** Whether a tool has made it, so that it holds no solution however large it is. */
export const isToolFolder = (name: string): boolean =>
  /^(\.|__MACOSX$|node_modules$|CMakeFiles$|cmake-build-|venv$|site-packages$|__pycache__$)/.test(name);

/** Notepad and TextEdit add these to a name, and the system may then hide them. Canvas numbers a second upload. */
const ADDED_EXTENSION = /(-\d+)?\.(txt|rtf)$/i;

export const isMisnamedCpp = (name: string): boolean =>
  ADDED_EXTENSION.test(name) && isCpp(name.replace(ADDED_EXTENSION, ''));

export const howToRename = (name: string): string =>
  `save it as plain text, without the ${extname(name)} at the end of its name`;

/**
 * The ordinary files under a folder, shallowest first, as relative paths with forward slashes.
 * In a stranger's folder, a link counts only if it stays inside.
 */
export function listFiles(folder: string, isTrusted: boolean): string[] {
  const files: string[] = [];
  let seen = 0;
  try {
    const inside = realpathSync(folder) + sep;
    const mayFollow = (path: string): boolean => {
      try {
        return statSync(path).isFile() && (isTrusted || realpathSync(path).startsWith(inside));
      } catch {
        return false;
      }
    };
    const queue = [''];
    for (const prefix of queue) {
      if (seen > MOST_ENTRIES) break;
      for (const entry of entriesOf(folder, prefix)) {
        // The shallowest come first, and a solution is not buried under so many.
        if (++seen > MOST_ENTRIES) break;
        if (isToolFolder(entry.name)) continue;
        const path = prefix + entry.name;
        if (entry.isDirectory() && depthOf(path) < DEEPEST) queue.push(`${path}/`);
        else if (entry.isFile() || (entry.isSymbolicLink() && mayFollow(join(folder, path))))
          files.push(path);
      }
    }
  } catch (error) {
    throw new FileError('read', folder, error);
  }
  return files.sort((a, b) => depthOf(a) - depthOf(b) || (a < b ? -1 : 1));
}

/** A subfolder that is closed to us cannot be part of the solution. */
function entriesOf(folder: string, prefix: string): Dirent[] {
  try {
    return readdirSync(join(folder, prefix), { withFileTypes: true });
  } catch (error) {
    if (prefix === '') throw error;
    return [];
  }
}

function depthOf(path: string): number {
  return path.split('/').length;
}
