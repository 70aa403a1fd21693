import type { Entry } from './entry';
import type { HandedIn } from './handed-in';

/** A folder for each way of submitting or, in a download without folders, a prefix to each file. */
const PREFIX = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/;

export function moodleSubmission(entry: Entry): HandedIn | undefined {
  const groups: Partial<Record<string, string>> | undefined = PREFIX.exec(entry.name)?.groups;
  if (!groups) return undefined;
  const { name = '', id, file } = groups;
  return {
    name: id ? `${name}_${id}` : name,
    students: [{ name, moodleId: id }],
    entries: [file ? { ...entry, name: file } : entry],
  };
}
