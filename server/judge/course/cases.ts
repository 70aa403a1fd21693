import { statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { claimKind } from '../../core/claim';
import { findOpening, kindByExtension } from '../../core/detect';
import { readText } from '../../files/read';
import type { Assignment, Case } from '../assignment';
import { listFiles } from '../folder';
import { ASSIGNMENTS } from '../games';
import { describeUnfairness } from '../report/notes';
import { builtInCases, counts } from '../suite/cases';
import { caseFromFile, findInputFiles, type InputFile } from '../suite/own-files';

export interface CaseSet {
  readonly assignment: Assignment;
  readonly cases: readonly Case[];
}

const KINDS = ASSIGNMENTS.map(({ kind }) => kind);
/** What an export leaves beside its inputs, so that `rate DIR/*` works. */
const NOT_AN_INPUT = /\.(out|csv|md)$/i;

/** An instructor's input files, given one by one or by folder, for each assignment that has any. */
export function readCaseSets(paths: readonly string[]): CaseSet[] {
  const files = paths.flatMap(inputsAt);
  const sets = ASSIGNMENTS.map((assignment) => {
    const cases = files
      .filter(({ kind }) => kind === assignment.kind)
      .map(({ name, text }) => caseFromFile(assignment, name, text));
    return {
      assignment,
      cases: cases.map((test) =>
        counts(test) ? { ...test, categories: assignment.categoriesOf(test) } : test,
      ),
    };
  });
  if (files.length === 0) throw new Error(`there is no ${KINDS.join(' or ')} file in ${paths.join(', ')}`);
  return sets.filter(({ cases }) => cases.length > 0);
}

export interface CaseChoice {
  /** A folder of the instructor's own inputs, to use in place of the suite. */
  readonly cases?: string;
  readonly seed?: number;
  readonly onWarning: (message: string) => void;
}

/** The cases that a class is marked on. */
export function casesFor(assignment: Assignment, { cases: folder, seed, onWarning }: CaseChoice): Case[] {
  if (folder === undefined) return builtInCases(assignment, seed).filter(counts);
  const cases = readCaseSets([folder]).find((set) => set.assignment === assignment)?.cases ?? [];
  for (const { name, unfairness } of cases)
    if (unfairness) onWarning(`${name} does not count: it ${describeUnfairness(assignment, unfairness)}`);
  if (!cases.some(counts))
    throw new Error(`${folder} has no fair case for the ${assignment.name} assignment`);
  // Feedback names the cases, and must not give away where the instructor keeps them.
  return cases
    .filter(counts)
    .map((test) => ({ ...test, name: relative(folder, test.name) || basename(folder) }));
}

function inputsAt(path: string): InputFile[] {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    return findInputFiles(path, listFiles(path, true)).map((file) => ({
      ...file,
      name: join(path, file.name),
    }));
  }
  const text = readText(path);
  if (NOT_AN_INPUT.test(path) && !claimKind(text)) return [];
  const kind = findOpening(text)?.kind ?? kindByExtension(path);
  if (!kind) throw new Error(`${path} is neither a ${KINDS.join(' nor a ')} file`);
  return [{ name: path, kind, text }];
}
