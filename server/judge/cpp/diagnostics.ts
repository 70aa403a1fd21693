import { posix } from 'node:path';
import { COPY } from './copy';

/** A line of the student's, by the path inside the folder. */
export interface Place {
  readonly path: string;
  readonly line: number;
  readonly column: number;
}

/** One error or warning of the compiler's. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** The option in brackets after it, such as `-Wreturn-type`. */
  readonly option?: string;
  /** For one in a library's header, the student's line that led there. */
  readonly place?: Place;
  readonly isInOwnFile: boolean;
  /** The file that the compiler named. */
  readonly file: string;
  readonly notes: readonly { readonly message: string; readonly place?: Place }[];
}

/** Clang starts the path of an included file with `./`. */
const IN_COPY = new RegExp(`^(?:\\.[\\\\/])?${COPY}[\\\\/](.+)`);
const SAID = /^(.+?):(\d+):(?:(\d+):)? +(?:(?:fatal )?(error|warning|note): )?(.*?)(?: \[(-[^\]]+)\])?$/;
const INCLUDED_FROM = /^(?:In file included| +) from (.+?):(\d+)(?::\d+)?[,:]$/;

export function readDiagnostics(output: string): Diagnostic[] {
  const found: (Omit<Diagnostic, 'place' | 'notes'> & {
    place?: Place;
    notes: Diagnostic['notes'][number][];
  })[] = [];
  let caller: Place | undefined;
  for (const text of output.split(/\r?\n/)) {
    const included = INCLUDED_FROM.exec(text);
    if (included) {
      caller ??= placeOf(included[1], included[2]);
      continue;
    }
    const [, file, line, column, severity, message, option] = SAID.exec(text.slice(0, 2_000)) ?? [];
    if (!file) continue;
    const place = placeOf(file, line, column);
    const last = found.at(-1);
    if (severity === 'error' || severity === 'warning') {
      // GCC names the student's line once, before all the errors that it leads to.
      const earlier = last && !last.isInOwnFile ? last.place : undefined;
      found.push({
        severity,
        message,
        option,
        file,
        place: place ?? caller ?? earlier,
        isInOwnFile: !!place,
        notes: [],
      });
      caller = undefined;
    } else if (severity === 'note' && last) {
      last.notes.push({ message, place });
      if (place && !last.isInOwnFile && /^in (instantiation|expansion|implicit)/.test(message))
        last.place = place;
      caller = undefined;
    } else if (message.startsWith('required from')) caller = place ?? caller;
  }
  return found;
}

function placeOf(file: string, line: string, column = '1'): Place | undefined {
  const path = IN_COPY.exec(file)?.[1].replaceAll('\\', '/');
  return path ? { path: posix.normalize(path), line: Number(line), column: Number(column) } : undefined;
}
