import { appendFileSync, copyFileSync, existsSync, readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import pLimit from 'p-limit';
import { FileError } from '../../files/errors';
import { descriptorOf } from '../../files/identity';
import { makeFolder, writeText } from '../../files/write';
import type { Assignment, Case } from '../assignment';
import { findCompiler } from '../cpp/compiler';
import { assignmentsIn } from '../cpp/sources';
import { assignmentNamed, ASSIGNMENTS } from '../games';
import { describeUnfairness } from '../report/notes';
import { printable } from '../report/printable';
import { titleOf } from '../report/failure-text';
import { openSandbox } from '../run/sandbox';
import { builtInCases, counts } from '../suite/cases';
import { readCaseSets } from './cases';
import { feedbackPage } from './feedback';
import { categoriesIn } from './score';
import { BYTE_ORDER_MARK, csvRow } from './spreadsheet';
import { type Grade, gradeSubmission, type Marking, readSubmission } from './submission';
import { mistakeIds } from './summary';

export interface GradeOptions extends Pick<Marking, 'exact' | 'timeLimit' | 'signal'> {
  readonly folder: string;
  readonly csv: string;
  readonly feedback?: string;
  /** A folder of the instructor's own inputs, to use in place of the suite. */
  readonly cases?: string;
  readonly assignment?: string;
  readonly compiler?: string;
  readonly seed?: number;
  readonly sandbox: boolean;
  readonly onWarning: (message: string) => void;
  readonly onStart: (submissions: number) => void;
  readonly onGraded: () => void;
}

/** Each row is written as it is finished, and all are put in order at the end. */
export async function gradeClass(options: GradeOptions): Promise<Map<string, Grade>> {
  const { folder, csv, feedback, signal } = options;
  const names = submissionsIn(options);
  const compiler = await findCompiler(options);
  const enclosure = options.sandbox ? await openSandbox(compiler.path) : undefined;
  const assignment = options.assignment
    ? assignmentNamed(options.assignment)
    : commonestAssignment(folder, names);
  const cases = casesFor(assignment, options);
  const marking: Marking = {
    ...options,
    assignment,
    cases,
    isWholeSuite: options.cases === undefined,
    compiler,
    enclosure,
    givesFeedback: feedback !== undefined,
    jobs: 1,
  };

  const categories = categoriesIn(cases);
  const header = BYTE_ORDER_MARK + csvRow(['name', 'score', 'status', 'mistakes', 'details', ...categories]);
  if (feedback) makeFolder(feedback);
  const stream = descriptorOf(csv);
  if (stream === undefined) keepEarlier(options);
  writeText(csv, header);
  options.onStart(names.length);

  // A submission runs one case at a time, and leaves its core idle while we start the next or read an output.
  const limit = pLimit(2 * availableParallelism() + 1);
  const jobs = names.map((name) =>
    limit(async (): Promise<[string, Grade]> => {
      signal?.throwIfAborted();
      const grade = await gradeSubmission(resolve(folder, name), marking);
      appendFileSync(stream ?? csv, rowOf(name, grade, categories));
      if (feedback) writeText(join(feedback, `${name.slice(0, 240)}.html`), feedbackPage(name, grade));
      options.onGraded();
      return [name, grade];
    }),
  );
  await Promise.allSettled(jobs);
  const grades = await Promise.all(jobs);
  if (stream === undefined && statSync(csv).isFile())
    writeText(csv, header + grades.map(([name, grade]) => rowOf(name, grade, categories)).join(''));
  return new Map(grades);
}

/** The earlier file may hold marks that the instructor has typed in. */
function keepEarlier({ csv, onWarning }: GradeOptions): void {
  const earlier = statSync(csv, { throwIfNoEntry: false });
  if (!earlier?.isFile() || earlier.size === 0) return;
  let number = 1;
  while (existsSync(`${csv}.${number}.bak`)) number++;
  copyFileSync(csv, `${csv}.${number}.bak`);
  onWarning(`the earlier ${csv} is kept as ${csv}.${number}.bak`);
}

function submissionsIn({ folder, feedback, cases, onWarning }: GradeOptions): string[] {
  const ours = [feedback, cases].flatMap((path) => (path ? [resolve(path)] : []));
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new FileError('read', folder, error);
  }
  const names = entries
    .filter((entry) => entry.isDirectory() || entry.isSymbolicLink())
    .map(({ name }) => name)
    .filter((name) => !/^(\.|__MACOSX$)/.test(name) && !ours.includes(resolve(folder, name)));
  if (names.length === 0)
    throw new Error(`${folder} has no subfolders: each submission needs one of its own`);
  for (const entry of entries.filter(
    (entry) => entry.isFile() && /\.(zip|cpp|7z|rar|gz)$/i.test(entry.name),
  )) {
    onWarning(`${printable(entry.name)} is not graded: each submission needs a folder of its own`);
  }
  return names.sort();
}

function commonestAssignment(folder: string, names: readonly string[]): Assignment {
  const votes = names.flatMap((name) => {
    try {
      return assignmentsIn(ASSIGNMENTS, readSubmission(join(folder, name)));
    } catch {
      // Its own row will say what is wrong with it.
      return [];
    }
  });
  const votesFor = (assignment: Assignment): number => votes.filter((vote) => vote === assignment).length;
  const [first, second] = ASSIGNMENTS.toSorted((a, b) => votesFor(b) - votesFor(a));
  if (votesFor(first) === votesFor(second))
    throw new Error('cannot tell which assignment the class solves: choose with --assignment');
  return first;
}

function casesFor(assignment: Assignment, { cases: folder, seed, onWarning }: GradeOptions): Case[] {
  if (folder === undefined) return builtInCases(assignment, seed).filter(counts);
  const cases = readCaseSets([folder]).find((set) => set.assignment === assignment)?.cases ?? [];
  for (const { name, unfairness } of cases)
    if (unfairness) onWarning(`${name} does not count: it ${describeUnfairness(assignment, unfairness)}`);
  if (!cases.some(counts))
    throw new Error(`${folder} has no fair case for the ${assignment.name} assignment`);
  // Feedback names the cases, and must not give away where the instructor keeps them.
  return cases.filter(counts).map((test) => ({ ...test, name: relative(folder, test.name) }));
}

function rowOf(
  name: string,
  { score, status, report, problem }: Grade,
  categories: readonly string[],
): string {
  const failures = report?.failures ?? [];
  const details = [
    problem ?? report?.compileFailure?.errors[0].message,
    ...failures.map((failure) => `${titleOf(failure)}: ${failure.message}`),
    report?.cases.find((result) => result.status === 'note')?.message,
  ];
  const shares = categories
    .map((category) => score.byCategory.get(category))
    .map((share) => (share === undefined ? '' : Math.floor(share * 100)));
  return csvRow([
    name,
    score.total,
    status,
    failures.map(mistakeIds).filter(Boolean).join(', '),
    printable(details.filter(Boolean).join(' ')).replaceAll('\n', ' ').slice(0, 500),
    ...shares,
  ]);
}
