import type { Edit } from '../copy';
import type { Place } from '../diagnostics';

/** One thing that the student's own compiler would have forgiven. */
export interface Repair {
  /** The same for the same repair, which is made only once. */
  readonly key: string;
  /** C++ to put before each file that has one of its places, or before every file if it has none. */
  readonly preface?: string;
  readonly edits?: readonly Edit[];
  readonly flag?: string;
  /** The lines that need it. */
  readonly places: readonly Place[];
  readonly note: { readonly id: string; readonly message: string };
}
