import type { Diagnostic, Place } from '../diagnostics';
import type { Source } from '../sources';

/** An error, with the student's line that it is on. */
export interface Complaint extends Diagnostic {
  readonly place: Place;
  readonly source: Source;
  /** The offset of the line, and its statements. */
  readonly start: number;
  readonly line: string;
  readonly program: readonly Source[];
}

const UNKNOWN_TO_GCC =
  /'(?:std::|::)?(\w+)'(?: in namespace 'std')? (?:was not declared|has not been declared|is not a member of 'std'|does not name a)|no arguments to '(\w+)'/;
const UNKNOWN_TO_CLANG =
  /(?:undeclared identifier|unknown type name|no template named) '(\w+)'|no (?:member|type) named '(\w+)' in (?:namespace 'std'|the global)/;

export const unknownNameIn = (message: string): string | undefined =>
  (UNKNOWN_TO_GCC.exec(message) ?? UNKNOWN_TO_CLANG.exec(message))?.slice(1).find(Boolean);
