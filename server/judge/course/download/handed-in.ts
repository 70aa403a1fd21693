import type { Entry } from './entry';

/** What a download says of a student, by which a gradebook's row is found. */
export interface Student {
  readonly name: string;
  readonly canvasId?: string;
  readonly moodleId?: string;
  /** The institution's own: a student number, a login or an email address. */
  readonly ids?: readonly string[];
}

/** All that one student or group has handed in. */
export interface HandedIn {
  /** Unique in the class, and the same in a later download. */
  readonly name: string;
  readonly students: readonly Student[];
  /** A folder stands for what it holds. */
  readonly entries: readonly Entry[];
  /** Set where the site may have added to the files' names. */
  readonly hasNumberedFiles?: boolean;
  readonly isLate?: boolean;
}
