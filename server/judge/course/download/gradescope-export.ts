import { isObject } from '../../../core/configuration';
import { FileError } from '../../../files/errors';
import { decode, type Entry, isFolder, LIMITS } from './entry';
import type { HandedIn, Student } from './handed-in';

export const METADATA = 'submission_metadata.yml';

/** Who handed in each folder of an export. Nobody, if these entries are not one. */
export async function readSubmitters(entries: readonly Entry[]): Promise<Map<string, Student[]>> {
  const file = entries.find(({ name }) => name === METADATA);
  if (!file || isFolder(file)) return new Map();
  const { parse } = await import('yaml');
  try {
    // Every value stays text, so that a student number keeps its zeros.
    const options = { schema: 'failsafe', logLevel: 'error', uniqueKeys: false } as const;
    const metadata: unknown = parse(decode(file.read(LIMITS.zipBytes)), options);
    const folders = Object.entries(isObject(metadata) ? metadata : {});
    return new Map(folders.map(([folder, facts]) => [folder, studentsIn(facts)]));
  } catch (error) {
    throw new FileError('read', METADATA, error instanceof Error ? error.message.split('\n')[0] : error);
  }
}

function studentsIn(facts: unknown): Student[] {
  const submitters = isObject(facts) ? facts[':submitters'] : undefined;
  return (Array.isArray(submitters) ? submitters : []).filter(isObject).map((submitter) => {
    const [name, ...ids] = [':name', ':sid', ':email'].map((key) =>
      typeof submitter[key] === 'string' ? submitter[key] : '',
    );
    return { name, ids: ids.filter(Boolean) };
  });
}

/** It is not named after its folder, whose number changes when the student submits again. */
export function gradescopeSubmission(entry: Entry, students: readonly Student[] = []): HandedIn | undefined {
  if (students.length === 0) return undefined;
  const name = students.map((student) => `${student.name}_${student.ids?.[0] ?? entry.name}`).join(' and ');
  return { name, students, entries: [entry] };
}
