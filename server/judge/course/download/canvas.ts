import type { Entry } from './entry';
import type { HandedIn } from './handed-in';

/** `name_LATE_user_attachment_file`. Anonymous grading has `anon_` and a code in place of the name and the user. */
const FILE =
  /^(?:(?<name>[^\s]*?)_(?<late>LATE_|late_)?(?<user>\d+)|(?<anonymousLate>LATE_)?(?<code>anon_\w+?))_(?:(?<attachment>\d+)_(?<file>.+)|(?:text|link)\.html)$/;
/** What Canvas adds to a name that the student has uploaded before. */
const NUMBER = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.[^.]+$)/;

export function canvasSubmission(entry: Entry, neighbours: readonly Entry[]): HandedIn | undefined {
  const groups: Partial<Record<string, string>> | undefined = FILE.exec(entry.name)?.groups;
  if (!groups) return undefined;
  const { name = '', late, user, anonymousLate, code, file = entry.name } = groups;
  // No two files are one attachment, but a course may have its students call theirs lab_2026_1_name.zip.
  const prefix = entry.name.slice(0, -file.length);
  const isAnother = (other: Entry): boolean =>
    other.name.startsWith(prefix) && stemOf(other.name) !== stemOf(entry.name);
  if (prefix && neighbours.some(isAnother)) return undefined;
  return {
    name: code ?? `${name}_${user}`,
    students: [{ name: code ?? name, canvasId: user }],
    entries: [{ ...entry, name: file }],
    hasNumberedFiles: true,
    isLate: (late ?? anonymousLate) !== undefined,
  };
}

const stemOf = (name: string): string => name.replace(/\.zip$/i, '');

/** The name before Canvas numbered it, by which the other files include it. */
export function unnumbered(name: string, isIncluded: (name: string) => boolean): string {
  return isIncluded(name) || !NUMBER.test(name) ? name : unnumbered(name.replace(NUMBER, ''), isIncluded);
}
