import { resolve } from 'node:path';
import { lineAndColumnOf, lineOf } from './code';
import { type Diagnostic, type Place, readDiagnostics } from './diagnostics';
import { describeLinkError, findLinkError, readLinkErrors } from './link-errors';
import type { Source } from './sources';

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
  /** Absent where no line is to blame. */
  readonly location?: SourceLocation;
}

export interface CompileFailure {
  readonly errors: readonly CompileError[];
  /** What the compiler printed. */
  readonly output: string;
}

const MOST_ERRORS = 30;
const MOST_NOTES = 2;
const LONGEST_LINE = 400;

export function locationOf(folder: string, { path, line, column }: Place): SourceLocation {
  return { file: resolve(folder, path), line, column };
}

export function placeIn({ path, text }: Source, offset: number): Place {
  return { path, ...lineAndColumnOf(text, offset) };
}

export const locationIn = (folder: string, source: Source, offset: number): SourceLocation =>
  locationOf(folder, placeIn(source, offset));

/** The compiler's output in terms of the student's own files, of which `program` has those that were compiled. */
export function readErrors(output: string, folder: string, program: readonly Source[] = []): CompileFailure {
  const compiled = readDiagnostics(output).filter(({ severity }) => severity === 'error');
  const linked = readLinkErrors(output).map((error) => ({
    message: describeLinkError(error),
    place: findLinkError(error, program),
  }));
  const said = compiled.length > 0 ? compiled : linked;
  if (said.length > 0) return failureOf(said, folder, program);
  const rest = output
    .split(/\r?\n/)
    .filter((line) => !/gridworld_|students_main|: (warning|note): |: In /.test(line));
  return failureSaying(
    rest.slice(-MOST_ERRORS).join('\n').trim() || 'The compiler failed without saying why.',
  );
}

/** The lines are quoted from the student's text, since the copy has lines with changes of ours. */
export function failureOf(
  said: readonly (Pick<Diagnostic, 'message' | 'place'> & Partial<Pick<Diagnostic, 'notes'>>)[],
  folder: string,
  program: readonly Source[],
): CompileFailure {
  const quote = (severity: string, message: string, place: Place | undefined): string => {
    if (!place) return inOwnTerms(message);
    const { text } = lineOf(program.find(({ path }) => path === place.path)?.text ?? '', place.line);
    const head = `${place.path}:${place.line}:${place.column}: ${severity}: ${inOwnTerms(message)}`;
    return text ? `${head}\n${String(place.line).padStart(5)} | ${text.trim().slice(0, LONGEST_LINE)}` : head;
  };
  const distinct = [...new Map(said.map((error) => [quote('error', error.message, error.place), error]))];
  const shown = distinct.slice(0, MOST_ERRORS);
  return {
    errors: shown.map(([, { message, place }]) => ({
      message: inOwnTerms(message),
      ...(place && { location: locationOf(folder, place) }),
    })),
    output: shown
      .flatMap(([text, { notes = [] }]) => [
        text,
        ...notes
          .filter(({ place }) => place)
          .slice(0, MOST_NOTES)
          .map(({ message, place }) => quote('note', message, place)),
      ])
      .join('\n'),
  };
}

export function failureSaying(message: string): CompileFailure {
  return { errors: [{ message }], output: message };
}

function inOwnTerms(message: string): string {
  return message
    .replace(/students_main_\d+/g, 'main')
    .replaceAll('gridworld_', '')
    .slice(0, LONGEST_LINE);
}
