import { posix } from 'node:path';
import { blank } from './code';
import { isStandardHeader } from './portability/standard-headers';
import { substituteHeader } from './portability/substitutes';
import { INCLUDE, type Source, withIncludes } from './sources';

/** The folder that a build keeps its copy of the sources in. */
export const COPY = 'src';
/** The folder of the headers that stand in for another system's. */
export const SUBSTITUTE_FOLDER = 'gridworld_headers';

const STAND_IN = /renamed_by_judge_(\d+)\.[\w+]+/g;

/** A change to the copy of one file. It moves no line. */
export interface Edit {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export const insertion = ({ path }: Source, at: number, text: string): Edit => ({
  path,
  start: at,
  end: at,
  text,
});

/** MinGW cannot open a name with letters outside the system's code page, so such a file gets a stand-in. */
export function pathInCopy({ path }: Source, all: readonly Source[]): string {
  if (!/[^ -~]|"/.test(path)) return `${COPY}/${path}`;
  return `${COPY}/renamed_by_judge_${all.findIndex((source) => source.path === path)}${posix.extname(path)}`;
}

/** What a tool has said, with the student's own names in place of the stand-ins. */
export function withOwnNames(text: string, all: readonly Source[]): string {
  return text.replace(STAND_IN, (standIn, index: string) => all[Number(index)]?.path ?? standIn);
}

/** The name under which every system has a header that is not the student's, if we know the header. */
export function systemHeaderOf(name: string): string | undefined {
  const plain = name.replace(/\\+/g, '/').toLowerCase();
  return isStandardHeader(plain) || substituteHeader(plain) !== undefined ? plain : undefined;
}

/** An include that works on the student's own system, whatever its letter case or slashes, works in the copy. */
export function copyOf(
  units: readonly Source[],
  all: readonly Source[],
  edits: readonly Edit[],
): Map<string, string> {
  const files = new Map<string, string>();
  for (const source of withIncludes(units)) {
    const path = pathInCopy(source, all);
    const own = edits.filter((edit) => edit.path === source.path);
    for (const { 0: whole, 1: directive, 2: bracket, 3: name, index } of source.code.matchAll(INCLUDE)) {
      const file = source.includes.get(name);
      const header = file ? undefined : systemHeaderOf(name);
      const substitute = header && substituteHeader(header);
      if (substitute) files.set(`${SUBSTITUTE_FOLDER}/${header}`, substitute);
      const target = file
        ? `"${posix.relative(`/${posix.dirname(path)}`, `/${pathInCopy(file, all)}`)}"`
        : `${bracket}${header ?? name.replace(/\\+/g, '/')}${whole.at(-1)}`;
      own.push({ path, start: index, end: index + whole.length, text: directive + target });
    }
    files.set(path, edited(source.text, own));
  }
  return files;
}

function edited(text: string, edits: readonly Edit[]): string {
  let [result, at] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < at) continue;
    // What is left of the old text keeps the lines and columns after it in place.
    const rest = blank(text.slice(edit.start, edit.end)).replace(new RegExp(`^ {0,${edit.text.length}}`), '');
    result += text.slice(at, edit.start) + edit.text + rest;
    at = edit.end;
  }
  return result + text.slice(at);
}
