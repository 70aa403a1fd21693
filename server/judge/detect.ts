import { basename } from 'node:path';
import type { Assignment } from './assignment';
import { assignmentsIn, type Source } from './cpp/sources';
import { ASSIGNMENTS } from './games';
import { findInputFiles } from './suite/own-files';

export interface Clues {
  readonly folder: string;
  readonly files: readonly string[];
  readonly sources: readonly Source[];
  readonly chosen?: Source;
}

/** The assignments that a folder may solve. A program that is barely begun is told by what lies around it. */
export function assignmentsSolved({ folder, files, sources, chosen }: Clues): Assignment[] {
  const certain = assignmentsIn(ASSIGNMENTS, sources, chosen);
  if (certain.length > 0) return certain;

  const near = chosen ? [chosen] : sources;
  const mentions = (text: string, { name }: Assignment): boolean => text.toLowerCase().includes(name);
  const hints: ((assignment: Assignment) => boolean)[] = [
    (assignment) => near.some(({ path, text }) => mentions(path + text, assignment)),
    (assignment) => mentions(basename(folder), assignment),
    ({ kind }) => findInputFiles(folder, files).some((file) => file.kind === kind),
    ({ earlySigns }) => near.some(({ code }) => earlySigns.test(code)),
  ];
  for (const hint of hints) {
    const hinted = ASSIGNMENTS.filter(hint);
    if (hinted.length === 1) return hinted;
  }
  return [];
}
