import { listOf } from '../../core/wording';
import { messageOf } from '../../files/errors';
import type { Assignment, Case } from '../assignment';
import type { Compiler } from '../cpp/compiler';
import { bestOf, readSources } from '../cpp/sources';
import { judgeProject, type Reporter, type TestPlan } from '../pipeline';
import { type Enclosure, Workspace } from '../process/workspace';
import { printable } from '../report/printable';
import type { Report } from '../report/report';
import { describeReport } from '../report/text';
import { DEFAULT_TIME_LIMIT } from '../run/timed-runner';
import { copiesIn, MOST_COPIES } from './copies';
import type { Unpacked } from './download/unpack';
import type { CourseOptions } from './options';

/** What is the same for every submission of a class. */
export interface Marking {
  readonly assignment: Assignment;
  readonly cases: readonly Case[];
  /** Whether those are the suite's, which cover every part of the handout. */
  readonly isWholeSuite: boolean;
  readonly course: CourseOptions;
  readonly compiler: Compiler;
  readonly enclosure: Enclosure | undefined;
  readonly givesFeedback: boolean;
  /** How many of one submission's cases run at once. */
  readonly jobs: number;
  readonly exact?: boolean;
  readonly timeLimit?: number;
  /** After this many milliseconds on one submission, no further copy of its program is begun. */
  readonly patience?: number;
  readonly signal?: AbortSignal;
}

export interface Grade {
  /** `not-tested` says nothing about the program. Nor does `needs-review`: no board was found in its output. */
  readonly status: Report['verdict'] | 'needs-review' | 'no-solution' | 'not-tested';
  /** For the instructor. It is not shrunk, which would take long for a class. */
  readonly report?: Report;
  /** For the student: the same results, shown on the smallest inputs. */
  readonly feedback?: Report;
  /** What student and instructor should know of how it was graded, or why it was not. */
  readonly remarks: readonly string[];
  /** Why a person should look at it. */
  readonly doubts: readonly string[];
}

interface Tested {
  readonly report: Report;
  readonly reporter: Reporter;
  readonly chosen?: string;
}

const MOST_UNREAD_NAMED = 3;
const NO_BOARD = 'No board was found in the output.';

/** Whatever happens, short of a cancellation, there is a grade. */
export async function gradeSubmission(unpacked: Unpacked, marking: Marking): Promise<Grade> {
  const { folder, files } = unpacked;
  const unread = describeUnread(unpacked.unread);
  const untested = (remarks: string[]): Grade => ({ status: 'not-tested', remarks, doubts: remarks });
  if (files.length === 0) {
    const remarks = ['There are no C++ files.'];
    return unread.length > 0 ? untested(unread) : { status: 'no-solution', remarks, doubts: remarks };
  }

  let workspace: Workspace | undefined;
  try {
    workspace = new Workspace(marking.enclosure, marking.signal);
    const { tested, isAll } = await testCopies(unpacked, marking, workspace);
    const best = bestOf(tested, ({ report }) => meritsOf(report)) ?? tested[0];
    const { report } = best;
    const score = report.marks?.score ?? 0;
    // What could not be read may well be the program.
    if (score === 0 && unread.length > 0) return untested(unread);

    const gaps = [...unread, ...(isAll ? [] : ['There are more copies of the program than were tested.'])];
    const shrunk = marking.givesFeedback ? await best.reporter({ shrinks: true }) : undefined;
    const hidesBoards = tested.some((copy) => (copy === best || score < 100) && showsNoBoard(copy.report));
    return {
      status: showsNoBoard(report) ? 'needs-review' : report.verdict,
      report,
      feedback: shrunk && { ...shrunk, notes: shrunk.notes.filter(({ id }) => id !== 'several-copies') },
      remarks: [...describeCopies(tested, best), ...gaps],
      doubts: [...(hidesBoards ? [NO_BOARD] : []), ...(score < 100 ? gaps : []), ...unsureIn(report)],
    };
  } catch (error) {
    marking.signal?.throwIfAborted();
    return untested([`It could not be tested: ${messageOf(error).replaceAll(folder, '.')}.`]);
  } finally {
    workspace?.remove();
  }
}

async function testCopies(
  { folder, files }: Unpacked,
  marking: Marking,
  workspace: Workspace,
): Promise<{ tested: Tested[]; isAll: boolean }> {
  const { assignment, compiler, jobs, patience = Infinity } = marking;
  const plan: TestPlan = {
    ...marking.course,
    assignment,
    cases: marking.cases,
    workspace,
    isExact: marking.exact ?? false,
    timeLimit: marking.timeLimit ?? DEFAULT_TIME_LIMIT,
    // Marks need the result of every case.
    mostHangs: Infinity,
    isWholeSuite: marking.isWholeSuite,
    jobs,
  };
  const started = performance.now();
  const sources = readSources(folder, files);
  const copies = copiesIn(assignment, sources);
  const tested: Tested[] = [];
  for (const { chosen } of copies.slice(0, MOST_COPIES)) {
    const reporter = await judgeProject(
      { assignment, folder, sources, chosen, compiler, workspace, jobs },
      plan,
    );
    tested.push({ reporter, chosen: chosen?.path, report: await reporter({ shrinks: false }) });
    if (performance.now() - started > patience) break;
  }
  return { tested, isAll: tested.length === copies.length };
}

function meritsOf(report: Report): (number | boolean)[] {
  const { marks, verdict } = report;
  const points = marks ? marks.total + (marks.extraCredit?.points ?? 0) : 0;
  return [points, marks?.scoreWithoutExit ?? 0, showsNoBoard(report), verdict !== 'compile-error'];
}

const showsNoBoard = ({ failures }: Report): boolean => failures.some(({ kind }) => kind === 'unreadable');

function unsureIn({ requirements, compileFailure }: Report): string[] {
  const unsure = compileFailure ? [] : requirements.filter(({ status }) => status === 'unsure');
  return unsure.map(({ title }) => `Unsure: ${title}.`);
}

function describeUnread(unread: readonly string[]): string[] {
  const more = unread.length - MOST_UNREAD_NAMED;
  const named = [...unread.slice(0, MOST_UNREAD_NAMED), ...(more > 0 ? [`${more} more`] : [])];
  return named.length > 0 ? [`Could not read ${listOf(named)}.`] : [];
}

function describeCopies(tested: readonly Tested[], best: Tested): string[] {
  if (tested.length === 1) return [];
  const isInAll = (path: string): boolean => tested.every(({ report }) => report.sources.includes(path));
  const describe = ({ report: { sources, marks }, chosen }: Tested): string => {
    const name = sources.find((path) => !isInAll(path)) ?? chosen ?? sources[0];
    return `${name} (${marks?.score ?? 0})`;
  };
  const others = listOf(tested.filter((copy) => copy !== best).map(describe));
  return [
    `${tested.length} copies of the program were tested, and the best counts: ${describe(best)}, not ${others}.`,
  ];
}

export function describeGrade({ feedback, remarks }: Grade): string {
  return (
    printable(remarks.map((remark) => `${remark}\n\n`).join('')) + (feedback ? describeReport(feedback) : '')
  );
}
