import { join, posix } from 'node:path';
import { readText } from '../../files/read';
import type { Assignment } from '../assignment';

export interface Source {
  /** Relative to the solution's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
  /** The text without its comments. */
  readonly code: string;
  /** The names that it includes in quotes, each with the file that it most likely means. */
  readonly includes: Map<string, Source>;
}

const UNIT = /\.(cpp|cc|cxx|c\+\+)$/i;
const HEADER = /\.(h|hpp|hh|hxx|tpp|ipp|inl|inc)$/i;
const MOST_SOURCES = 1_000;
const MOST_INCLUDES = 100;
const MOST_CHARACTERS = 32 * 2 ** 20;

// An unclosed string or comment matches too, or a search would start again from each one.
const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])')|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
export const INCLUDE = /(#[ \t]*include[ \t]*)"([^"\n]{1,300})"/g;
const DEFINES_MAIN = /\bmain\s*\([^;{}()]*\)[\s\w>-]*\{/;

export const isUnit = ({ path }: Source): boolean => UNIT.test(path);
export const definesMain = ({ code }: Source): boolean => DEFINES_MAIN.test(code);
export const definesEntry = ({ entryFunction }: Assignment, { code }: Source): boolean =>
  (entryFunction?.definition ?? DEFINES_MAIN).test(code);
/** For a program that is not a whole solution. */
export const asksForOwnFilesOnly = ({ text }: Source): boolean =>
  /^\/\/ gridworld: test only my files\s*$/m.test(text);

export function sourceOf(path: string, text: string): Source {
  const code = text.replace(STRING_OR_COMMENT, '$1 ');
  return {
    path,
    text,
    code,
    includes: new Map(),
  };
}

export function readSources(folder: string, files: readonly string[]): Source[] {
  const paths = files.filter((path) => UNIT.test(path) || HEADER.test(path));
  let characters = 0;
  const sources = paths.map((path) => {
    const text = readText(join(folder, path));
    characters += text.length;
    if (paths.length > MOST_SOURCES || characters > MOST_CHARACTERS) {
      throw new Error(`${folder} holds more C++ than the limit of ${MOST_SOURCES} files and 32 MB`);
    }
    return sourceOf(path, text);
  });
  for (const source of sources) {
    for (const [, , name] of [...source.code.matchAll(INCLUDE)].slice(0, MOST_INCLUDES)) {
      const file = findInclude(name.replaceAll('\\', '/'), source, sources);
      if (file) source.includes.set(name, file);
    }
  }
  return sources;
}

function findInclude(name: string, includer: Source, sources: readonly Source[]): Source | undefined {
  const beside = posix.join(posix.dirname(includer.path), name);
  const [lowerBeside, ending] = [beside.toLowerCase(), `/${name.toLowerCase()}`];
  return (
    sources.find(({ path }) => path === beside) ??
    sources.find(({ path }) => path.toLowerCase() === lowerBeside) ??
    sources.find(({ path }) => `/${path.toLowerCase()}`.endsWith(ending))
  );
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
