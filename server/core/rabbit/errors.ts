import type { Cause, Problems } from '../problem';
import type { Span } from '../text';

/** The handout's eight errors, word for word. */
export const HANDOUT_ERRORS = {
  'illegal-size': 'ERROR: Row or Column in input file was illegal.',
  'rabbit-off-board': 'ERROR: Rabbit was placed off of board during loading.',
  'rabbit-cell-taken': 'ERROR: Board was not empty where rabbit was placed.',
  'hole-off-board': 'ERROR: Hole was placed off of board during loading.',
  'hole-cell-taken': 'ERROR: Board was not empty where hole was placed.',
  'rabbit-missing': 'ERROR: Rabbit was missing from input file.',
  'hole-missing': 'ERROR: Hole was missing from input file.',
  'fox-missing': 'ERROR: No fox was in input file.',
} as const;

export type HandoutError = keyof typeof HANDOUT_ERRORS;

export function reportError(problems: Problems, code: HandoutError, cause: Cause, at: Span = cause): void {
  problems.report(code, at, HANDOUT_ERRORS[code], cause);
}
