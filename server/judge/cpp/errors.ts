import { resolve } from 'node:path';
import { COPY } from './copy';
import { readLinkErrors } from './link-errors';

export interface SourceLocation {
  /** An absolute path. */
  readonly file: string;
  /** From 1, like the column. */
  readonly line: number;
  readonly column: number;
}

/** Something worth saying of the code, which fails nothing. */
export interface CodeRemark {
  /** Stable, for scripts. */
  readonly id: string;
  /** It says what to do, or that nothing need be done. */
  readonly message: string;
  readonly location?: SourceLocation;
}

export interface CompileError {
  readonly message: string;
  /** Absent for the linker's errors. */
  readonly location?: SourceLocation;
}

export interface CompileFailure {
  readonly errors: readonly CompileError[];
  /** What the compiler printed. */
  readonly output: string;
}

/** The start of the names of the files that a build adds. */
export const DRIVER = 'gridworld_driver';

const MOST_LINES = 60;
/** Clang starts the path of an included file with `./`. */
const IN_COPY = `(?:\\.[\\\\/])?${COPY}[\\\\/]`;
const LOCATED = new RegExp(`^${IN_COPY}(.+?):(\\d+):(?:(\\d+):)? (?:fatal )?error: (.*)`);
const LEADS_TO_ERROR = new RegExp(
  `^${IN_COPY}(.+?):(\\d+):(\\d+): +(?:required from|note: in instantiation)`,
);

/** The compiler's output in terms of the student's own files. */
export function readErrors(output: string, folder: string): CompileFailure {
  const unlinked = readLinkErrors(output).slice(0, MOST_LINES);
  if (unlinked.length > 0)
    return { errors: unlinked.map((message) => ({ message })), output: unlinked.join('\n') };

  const lines = output.split(/\r?\n/).filter((line) => !line.includes(DRIVER));
  const at = ([, file, line, column]: RegExpExecArray): CompileError['location'] => ({
    file: resolve(folder, file),
    line: Number(line),
    column: Number(column ?? 1),
  });
  const caller = lines.map((line) => LEADS_TO_ERROR.exec(line)).find((match) => match !== null);
  const errors = lines.flatMap((line): CompileError[] => {
    const located = LOCATED.exec(line);
    if (located) return [{ message: located[4], location: at(located) }];
    const inLibrary = /:\d+: (?:fatal )?error: (.*)/.exec(line);
    return inLibrary ? [{ message: inLibrary[1], location: caller && at(caller) }] : [];
  });
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => line.slice(0, 400).replace(new RegExp(`(?<=^|from )${IN_COPY}`), ''))
    .join('\n')
    .trim();
  return { errors: errors.length > 0 ? errors.slice(0, MOST_LINES) : [{ message: shown }], output: shown };
}

export function failureSaying(message: string): CompileFailure {
  return { errors: [{ message }], output: message };
}
