import type { Student } from '../download/handed-in';

/** A student as a gradebook has them. */
export interface Enrolled extends Student {
  readonly group?: string;
}

/** The rows that take this student's mark: one, a Moodle group's, or none where it is not certain. */
export function rowsFor<Row extends Enrolled>(student: Student, rows: readonly Row[]): Row[] {
  // A group's folder has the group's number, which may also be some student's.
  const members = rows.filter(({ group }) => group && student.moodleId && key(group) === key(student.name));
  if (members.length > 0) return members;
  for (const site of ['canvasId', 'moodleId'] as const)
    if (student[site] && rows.some((row) => row[site]))
      return rows.filter((row) => row[site] === student[site]);

  const ids = idsOf(student);
  const withId = rows.filter((row) => [...idsOf(row), ...loginsOf(row)].some((id) => ids.includes(id)));
  const found = withId.length > 0 ? withId : rows.filter(({ name }) => key(name) === key(student.name));
  return found.length === 1 ? found : [];
}

const idsOf = ({ ids = [] }: Student): string[] => ids.filter(Boolean).map((id) => id.toLowerCase());
/** An instructor's own folders are often named by these. */
const loginsOf = (row: Enrolled): string[] => idsOf(row).map((id) => id.replace(/@.*/, ''));

/** The same for "Last, First" and "First Last", with or without what a file's name cannot hold. */
function key(name: string): string {
  const letters = name.normalize('NFC').toLowerCase().replace(/['’]/g, '');
  return (letters.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name]).sort().join(' ');
}
