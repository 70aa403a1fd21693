import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readText } from '../../files/read';
import { isCpp, isUnitPath } from '../../requirements';
import type { Assignment } from '../assignment';
import { statementsOf, withoutComments } from './code';
import { type Outline, outlineOf } from './outline';
import { isStandardHeader } from './portability/standard-headers';

export interface Source {
  /** Relative to the solution's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
  /** The text with spaces for its comments. */
  readonly code: string;
  /** The code with spaces for its directives and its quoted text too. */
  readonly statements: string;
  readonly outline: Outline;
  /** The names that it includes, each with the student's file that it most likely means. */
  readonly includes: Map<string, Source>;
  /** Why its text is empty. */
  readonly problem?: 'unreadable' | 'binary' | 'tooMuch';
}

const MOST_SOURCES = 1_000;
const MOST_INCLUDES = 100;
const LONGEST_SOURCE = 2 ** 20;
const MOST_CHARACTERS = 32 * 2 ** 20;

/** Its groups are the directive, the opening quote or bracket, and the name. */
export const INCLUDE = /(#[ \t]*include[ \t]*)(["<])([^">\n]{1,300})[">]/g;
const DEFINES_MAIN = /\b(?:_t)?main\s*\([^;{}()]*\)[\s\w>-]*\{/;
export const LOOKS_SET_ASIDE = /(?<![a-z])(old|backup|bak|copy|tests?|starter|template)(?![a-z])|\(\d+\)/i;

export const isUnit = ({ path }: Source): boolean => isUnitPath(path);
export const definesMain = ({ statements }: Source): boolean => DEFINES_MAIN.test(statements);
export const definesEntry = ({ entryFunction }: Assignment, { statements }: Source): boolean =>
  (entryFunction?.definition ?? DEFINES_MAIN).test(statements);
/** For a program that is not a whole solution. */
export const asksForOwnFilesOnly = ({ text }: Source): boolean =>
  /^\/\/ gridworld: test only my files\s*$/m.test(text);

export function sourceOf(path: string, text: string): Source {
  const code = withoutComments(text);
  const statements = statementsOf(code);
  return { path, text, code, statements, outline: outlineOf(statements), includes: new Map() };
}

/** A file that is no use is kept, without its text: it may have nothing to do with the program. */
export function readSources(folder: string, files: readonly string[]): Source[] {
  const paths = files.filter(isCpp);
  let characters = 0;
  const sources = paths.map((path, index): Source => {
    const without = (problem: Source['problem']): Source => ({ ...sourceOf(path, ''), problem });
    if (index >= MOST_SOURCES || characters > MOST_CHARACTERS) return without('tooMuch');
    let text: string;
    try {
      text = readText(join(folder, path));
    } catch {
      return without('unreadable');
    }
    if (text.length > LONGEST_SOURCE) return without('tooMuch');
    if (/\0[^\0]/.test(text)) return without('binary');
    characters += text.length;
    return sourceOf(path, text);
  });

  const byName = new Map<string, Source[]>();
  for (const source of sources.slice(0, MOST_SOURCES)) {
    const name = posix.basename(source.path).toLowerCase();
    byName.set(name, [...(byName.get(name) ?? []), source]);
  }
  for (const source of sources) {
    for (const [, , bracket, name] of [...source.code.matchAll(INCLUDE)].slice(0, MOST_INCLUDES)) {
      const path = name.replace(/\\+/g, '/');
      if (bracket === '<' && isStandardHeader(path.toLowerCase())) continue;
      const namesakes = byName.get(posix.basename(path).toLowerCase()) ?? [];
      const file = findInclude(folder, path, source, namesakes);
      if (file) source.includes.set(name, file);
    }
  }
  return sources;
}

/** An IDE's project may have its files in any folders, which need not be those that were handed in. */
function findInclude(
  folder: string,
  name: string,
  includer: Source,
  namesakes: readonly Source[],
): Source | undefined {
  const beside = posix.join(posix.dirname(includer.path), name);
  if (beside.startsWith('../') && namesakes.length > 0 && existsSync(join(folder, beside))) return undefined;
  return bestOf(
    namesakes.filter((source) => source !== includer),
    ({ path }) => [
      path === beside,
      path.toLowerCase() === beside.toLowerCase(),
      `/${path.toLowerCase()}`.endsWith(`/${name.toLowerCase()}`),
      sharedFolders(path, includer.path),
      !LOOKS_SET_ASIDE.test(path),
    ],
  );
}

/** How many folders two paths start with alike. */
export function sharedFolders(first: string, second: string): number {
  const [ours, theirs] = [first, second].map((path) => path.split('/').slice(0, -1));
  const differs = ours.findIndex((name, index) => name !== theirs[index]);
  return differs < 0 ? ours.length : differs;
}

/** The first with the highest merits. An earlier merit outweighs all later ones. */
export function bestOf<Item>(
  items: readonly Item[],
  meritsOf: (item: Item) => (boolean | number)[],
): Item | undefined {
  let best: { item: Item; merits: number[] } | undefined;
  for (const item of items) {
    const merits = meritsOf(item).map(Number);
    const lead = merits.map((merit, index) => merit - (best?.merits[index] ?? 0)).find(Boolean) ?? 0;
    if (!best || lead > 0) best = { item, merits };
  }
  return best?.item;
}

/** The given sources and all that they include. */
export function withIncludes(start: readonly Source[]): Source[] {
  const found = new Set(start);
  for (const source of found) for (const file of source.includes.values()) found.add(file);
  return [...found];
}

export function codeOf(units: readonly Source[]): string {
  return withIncludes(units)
    .map(({ code }) => code)
    .join('\n');
}

export function solves({ signs }: Assignment, sources: readonly Source[]): boolean {
  return sources.some(({ code }) => signs.test(code));
}

/** `chosen` is the file that the student is working in, which settles a folder that holds several. */
export function assignmentsIn(
  assignments: readonly Assignment[],
  sources: readonly Source[],
  chosen?: Source,
): Assignment[] {
  const among = (group: readonly Source[]): Assignment[] =>
    assignments.filter((assignment) => solves(assignment, group));
  const near = chosen ? among(withIncludes([chosen])) : [];
  return near.length === 1 ? near : among(sources);
}
