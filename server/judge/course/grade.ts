import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Configuration } from '../../core/settings';
import { count } from '../../core/wording';
import { identityOf } from '../../files/identity';
import type { Assignment } from '../assignment';
import { findCompiler } from '../cpp/compiler';
import { assignmentsIn, readSources } from '../cpp/sources';
import { assignmentNamed, ASSIGNMENTS } from '../games';
import { Workspace } from '../process/workspace';
import { openSandbox } from '../run/sandbox';
import { type CaseChoice, casesFor } from './cases';
import { byName } from './download/entry';
import type { HandedIn } from './download/handed-in';
import { readDownload } from './download/layout';
import { unpack, type Unpacked } from './download/unpack';
import { type Filling, fillGradebook } from './gradebook/fill';
import { type GradebookChoice, readGradebook } from './gradebook/read';
import { addToJournal, type Journal, journalPath, readJournal, startJournal } from './journal';
import { courseOptions } from './options';
import { classPage } from './pages/class';
import { PageFolder } from './pages/folder';
import { studentPage } from './pages/student';
import { inOneLine, type Result, resultOf } from './result';
import { Scoresheet } from './scoresheet';
import { submissionsNamed } from './selection';
import { gradeSubmission, type Marking } from './submission';

export interface GradeOptions
  extends CaseChoice, GradebookChoice, Pick<Marking, 'exact' | 'timeLimit' | 'signal'> {
  /** A folder or a zip. */
  readonly download: string;
  readonly csv: string;
  readonly feedback?: string;
  /** A site's exported CSV, to write a filled copy of. */
  readonly gradebook?: string;
  readonly replaceMarks?: boolean;
  /** Keeps the earlier results, and grades what is new, changed or untested. */
  readonly resume?: boolean;
  /** Keeps the earlier results, and grades these. */
  readonly only?: readonly string[];
  readonly configuration?: Configuration;
  readonly assignment?: string;
  readonly compiler?: string;
  readonly sandbox: boolean;
  readonly onStart: (submissions: number) => void;
  readonly onGraded: () => void;
}

export interface GradedClass {
  readonly results: readonly Result[];
  /** The path of the page that shows the class. */
  readonly index?: string;
  readonly filling?: Filling;
}

type Submission = HandedIn & Unpacked;

/** All that can be refused is checked before anything is written. */
export async function gradeClass(options: GradeOptions): Promise<GradedClass> {
  const { csv, gradebook } = options;
  if (gradebook && identityOf(gradebook) && identityOf(gradebook) === identityOf(csv))
    throw new Error(`--csv would overwrite the gradebook ${gradebook}`);
  const earlier = options.resume || options.only ? readJournal(csv) : undefined;
  const scratch = new Workspace();
  try {
    const submissions = await unpackClass(options, scratch);
    return await gradeAll(submissions, await markingFor(submissions, earlier, options), earlier, options);
  } finally {
    scratch.remove();
  }
}

async function unpackClass(options: GradeOptions, scratch: Workspace): Promise<Submission[]> {
  const { download, feedback, cases, only, signal, onWarning } = options;
  const ours = [feedback, cases].filter((path) => path !== undefined);
  const { submissions, strays } = await readDownload(download, ours);
  for (const name of strays) onWarning(`${inOneLine(name)} is not graded: nothing says whose it is`);
  const unpacked: Submission[] = [];
  for (const submission of only ? submissionsNamed(only, submissions) : submissions) {
    unpacked.push({ ...submission, ...unpack(submission, scratch.makeFolder(new Map())) });
    // Lets Ctrl+C in.
    await setImmediate(undefined, { signal });
  }
  return unpacked;
}

async function markingFor(
  submissions: readonly Submission[],
  earlier: Journal | undefined,
  options: GradeOptions,
): Promise<Marking> {
  const named = options.assignment ?? earlier?.assignment;
  const assignment = named ? assignmentNamed(named) : commonestAssignment(submissions);
  const course = courseOptions(options.configuration, assignment.name);
  const cases = casesFor(assignment, options);
  const compiler = await findCompiler(options);
  const enclosure = options.sandbox ? await openSandbox(compiler.path) : undefined;
  if (enclosure && !enclosure.admitsSanitizer)
    options.onWarning(
      'the sandbox cannot mount /proc here, so it finds fewer memory errors than gridworld test does',
    );
  const [isWholeSuite, givesFeedback] = [options.cases === undefined, options.feedback !== undefined];
  return { ...options, assignment, cases, isWholeSuite, course, compiler, enclosure, givesFeedback, jobs: 1 };
}

async function gradeAll(
  submissions: readonly Submission[],
  marking: Marking,
  earlier: Journal | undefined,
  options: GradeOptions,
): Promise<GradedClass> {
  const { csv, feedback, only, signal, onWarning } = options;
  const { assignment, cases } = marking;
  const journal = { assignment: assignment.name, marking: fingerprintOf(marking) };
  if (earlier && earlier.marking !== journal.marking)
    throw new Error(
      `${csv} was made with other cases or settings: give the same ones, or grade the whole class again`,
    );
  const gradebook = options.gradebook && readGradebook(options.gradebook, assignment.name, options);
  const sheet = new Scoresheet(csv, assignment, earlier !== undefined);
  if ((options.resume ?? only) && !earlier)
    onWarning(`there is no ${journalPath(csv)}, so no earlier result is kept`);
  const known = new Map(earlier?.results.map((result) => [result.name, sheet.withTypedScore(result)]));
  const pages = feedback === undefined ? undefined : new PageFolder(feedback, onWarning);

  const coming = submissions.filter(
    (submission) => only ?? !stillStands(known.get(submission.name), submission, pages),
  );
  for (const { name } of coming) {
    const typed = known.get(name)?.typedScore;
    if (typed !== undefined)
      onWarning(`${inOneLine(name)} is graded again, which replaces the score ${typed} that you typed`);
    known.delete(name);
  }
  const kept = [...known.values()];
  const backup = sheet.start(
    kept,
    coming.map(({ name }) => name),
  );
  if (backup) onWarning(`the earlier ${csv} is kept as ${backup}`);
  if (earlier) onWarning(`keeping ${count(kept.length, 'earlier result')}, and grading ${coming.length}`);
  if (sheet.isFile) startJournal(csv, { ...journal, results: kept });
  options.onStart(coming.length);

  // A submission runs one case at a time, and leaves its core idle while we start the next or read an output.
  const limit = pLimit(2 * availableParallelism() + 1);
  const jobs = coming.map((submission) =>
    limit(async (): Promise<Result> => {
      signal?.throwIfAborted();
      const { name, fingerprint } = submission;
      const grade = await gradeSubmission(submission, marking);
      const page = pages?.write(name, studentPage(name, grade, submission, cases));
      const result = { ...resultOf(submission, fingerprint, grade), page };
      if (sheet.isFile) addToJournal(csv, result);
      sheet.add(result);
      options.onGraded();
      return result;
    }),
  );
  await Promise.allSettled(jobs);
  const results = [...kept, ...(await Promise.all(jobs))].sort(byName);
  sheet.finish();

  const mayReplace = (result: Result): boolean =>
    options.replaceMarks ?? (only !== undefined && !kept.includes(result));
  return {
    results,
    index: pages?.writeIndex(classPage(assignment.name, results)),
    filling: gradebook ? fillGradebook(gradebook, results, mayReplace) : undefined,
  };
}

function stillStands(result: Result | undefined, { fingerprint }: Unpacked, pages?: PageFolder): boolean {
  if (result?.fingerprint !== fingerprint) return false;
  return (
    result.typedScore !== undefined || (result.status !== 'not-tested' && (pages?.has(result.page) ?? true))
  );
}

/** Of what makes marks comparable. The compiler and the time limit may well differ for one student. */
function fingerprintOf({ assignment, cases, course, exact = false }: Marking): string {
  const inputs = cases.map(({ input, stdin }) => [input, stdin]);
  return createHash('sha256')
    .update(JSON.stringify([assignment.name, inputs, course, exact]))
    .digest('hex');
}

function commonestAssignment(submissions: readonly Unpacked[]): Assignment {
  const votes = submissions.flatMap(({ folder, files }) =>
    assignmentsIn(ASSIGNMENTS, readSources(folder, files)),
  );
  const votesFor = (assignment: Assignment): number => votes.filter((vote) => vote === assignment).length;
  const [first, second] = ASSIGNMENTS.toSorted((a, b) => votesFor(b) - votesFor(a));
  if (votesFor(first) === votesFor(second))
    throw new Error('cannot tell which assignment the class solves: choose with --assignment');
  return first;
}
