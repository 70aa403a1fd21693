import type { Problem } from '../core/problem';

/** What `lint` found in one file. */
export interface Linted {
  readonly file: string;
  /** Undefined for a folder, whose problems have no line. */
  readonly text: string | undefined;
  readonly problems: readonly (Omit<Problem, 'code'> & { readonly code: string })[];
}
