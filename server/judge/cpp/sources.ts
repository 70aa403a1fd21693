import { join, posix } from 'node:path';
import { readText } from '../../files/read';
import type { AssignmentName } from '../report';

export interface Source {
  /** Relative to the solution's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
  /** The text without its comments. */
  readonly code: string;
}

const UNIT = /\.(cpp|cc|cxx|c\+\+)$/i;
const HEADER = /\.(h|hpp|hh|hxx|tpp|ipp|inl|inc)$/i;
const MOST_SOURCES = 2_000;
const MOST_CHARACTERS = 32 * 2 ** 20;

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const DEFINES_MAIN = /\bmain\s*\([^;{}()]*\)[\s\w>-]*\{/;
const DEFINES_RABBIT = /(?<![.:>\w])rabbit\s*\([^;{}()]*\)[\s\w>-]*\{/;

const SIGNS: Record<AssignmentName, RegExp> = {
  rabbit: /\bvoid\s+rabbit\s*\(|"rabbit\.h"|Rabbit got away|Foxes got the/i,
  robot: /\bRobotGame\b|Gold Left|\bmoveRobot\b|"PICKUP"/i,
};

export const isUnit = ({ path }: Source): boolean => UNIT.test(path);
export const definesMain = ({ code }: Source): boolean => DEFINES_MAIN.test(code);
export const definesRabbit = ({ code }: Source): boolean => DEFINES_RABBIT.test(code);
export const mentions = (assignment: AssignmentName, { code }: Source): boolean =>
  SIGNS[assignment].test(code);

export function readSources(folder: string, files: readonly string[]): Source[] {
  const paths = files.filter((path) => UNIT.test(path) || HEADER.test(path));
  let characters = 0;
  return paths.map((path) => {
    const text = readText(join(folder, path));
    characters += text.length;
    if (paths.length > MOST_SOURCES || characters > MOST_CHARACTERS) {
      throw new Error(`${folder} holds more C++ than the limit of ${MOST_SOURCES} files and 32 MB`);
    }
    return { path, text, code: text.replace(STRING_OR_COMMENT, '$1 ') };
  });
}

/** The names that a source includes in quotes, each with the file that it most likely means. */
export function includesOf(source: Source, sources: readonly Source[]): [name: string, file: Source][] {
  return [...source.code.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].flatMap(([, name]) => {
    const wanted = name.replaceAll('\\', '/');
    const beside = posix.join(posix.dirname(source.path), wanted);
    const file =
      sources.find(({ path }) => path === beside) ??
      sources.find(({ path }) => path.toLowerCase() === beside.toLowerCase()) ??
      sources.find(({ path }) => `/${path}`.toLowerCase().endsWith(`/${wanted}`.toLowerCase()));
    return file ? [[name, file]] : [];
  });
}

/** The given sources and all that they include. */
export function withIncludes(start: readonly Source[], sources: readonly Source[]): Source[] {
  const found = new Set(start);
  for (const source of found) for (const [, file] of includesOf(source, sources)) found.add(file);
  return [...found];
}

/** `chosen` is the file that the student is working in, which settles a folder that holds both. */
export function assignmentsIn(sources: readonly Source[], chosen?: Source): AssignmentName[] {
  const among = (group: readonly Source[]): AssignmentName[] =>
    (['rabbit', 'robot'] as const).filter((name) => group.some((source) => mentions(name, source)));
  const near = chosen ? among(withIncludes([chosen], sources)) : [];
  return near.length === 1 ? near : among(sources);
}
