import { readdirSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Span } from '../core/text';
import { FileError } from '../files/errors';
import { readText } from '../files/read';
import {
  holdsOneVersion,
  isCpp,
  isWholeSolution,
  mayBelong,
  MOST_FILES,
  pathsAround,
  type Remark,
  type Solution,
  solutionOf,
  solutionsAmong,
  type SourceFile,
} from '../requirements';
import { loadChecker } from '../requirements/node';
import type { Linted } from './linted';

const DEEPEST = 6;
const NO_SOLUTION_INSIDE = /^(\.|__MACOSX$|node_modules$|CMakeFiles$|cmake-build-|(old|backup|bak)$)/i;

/** What the editor squiggles in this file. */
export async function lintCppFile(name: string): Promise<Linted[]> {
  const file = { path: withSlashes(resolve(name)), text: readText(name) };
  const paths = await pathsAround(file.path, list);
  const solution = mayBelong(file, paths) && solutionOf(file, readAll(paths));
  const remarks = solution ? (await loadChecker()).remarks(solution) : [];
  const squiggles = remarks.filter(({ kind, place }) => kind === 'wrong' && place?.path === file.path);
  return [linted(name, file.text, squiggles)];
}

/** Each solution under a folder as a whole, so also what it lacks and what is unsure. */
export async function lintFolder(name: string): Promise<Linted[]> {
  const folders = foldersUnder(withSlashes(name).replace(/\/?$/, '/').replace(/^\.\//, ''));
  const listings = await Promise.all(
    folders.map(async (folder) => (await list(folder)).map((entry) => folder + entry)),
  );
  const unclaimed = new Set(readAll(listings.flat().filter(isCpp)));
  const results: Linted[] = [];
  for (const folder of folders) {
    const under = [...unclaimed].filter(({ path }) => path.startsWith(folder));
    const around = await pathsAround(folder, list);
    const files =
      under.length <= MOST_FILES && holdsOneVersion(under)
        ? under
        : under.filter(({ path }) => around.includes(path));
    for (const file of files) unclaimed.delete(file);
    for (const solution of solutionsAmong(files)) results.push(...(await lintSolution(folder, solution)));
  }
  if (results.length === 0) throw new Error(`${name} holds no C++ of the rabbit or the robot assignment`);
  return results.map((result) => ({ ...result, file: result.file.replaceAll('/', sep) }));
}

async function lintSolution(folder: string, solution: Solution): Promise<Linted[]> {
  const all = (await loadChecker()).remarks(solution);
  const remarks = isWholeSolution(solution.files) ? all : all.filter(({ kind }) => kind === 'wrong');
  const placedIn = (path?: string): Remark[] => remarks.filter(({ place }) => place?.path === path);
  return [
    linted(folder.replace(/(?<=.)\/$/, '') || '.', undefined, placedIn(undefined)),
    ...solution.files.map(({ path, text }) => linted(path, text, placedIn(path))),
  ];
}

function linted(file: string, text: string | undefined, remarks: readonly Remark[]): Linted {
  const nowhere: Span = { start: 0, end: 0 };
  const problems = remarks.map(({ id, kind, message, place: { start, end } = nowhere }) => {
    const severity = kind === 'unsure' ? 'info' : 'error';
    return { code: id, severity, message, start, end, cause: undefined } as const;
  });
  return { file, text, problems: problems.sort((a, b) => a.start - b.start) };
}

function foldersUnder(folder: string, depth = 0): string[] {
  try {
    const inside = readdirSync(folder || '.', { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && depth < DEEPEST && !NO_SOLUTION_INSIDE.test(entry.name))
      .map(({ name }) => `${folder}${name}/`);
    return [folder, ...inside.sort().flatMap((one) => foldersUnder(one, depth + 1))];
  } catch (error) {
    if (depth === 0) throw new FileError('read', folder, error);
    return [];
  }
}

function list(folder: string): Promise<string[]> {
  try {
    const entries = readdirSync(folder || '.', { withFileTypes: true });
    // Reading a pipe that is named like a source would never end.
    return Promise.resolve(
      entries
        .filter((entry) => !isCpp(entry.name) || entry.isFile() || entry.isSymbolicLink())
        .map(({ name }) => name),
    );
  } catch {
    return Promise.resolve([]);
  }
}

/** A neighbour that cannot be read is as good as absent, which makes what depends on it unsure. */
function readAll(paths: readonly string[]): SourceFile[] {
  return paths.flatMap((path) => {
    try {
      return { path, text: readText(path) };
    } catch {
      return [];
    }
  });
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}
