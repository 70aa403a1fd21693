import { describeRemark, titleOf } from '../report/failure-text';
import { printable } from '../report/printable';
import type { Failure } from '../report/report';
import type { HandedIn, Student } from './download/handed-in';
import type { Grade } from './submission';

/** All that is kept of a graded submission: enough for its row, the index and the gradebook. */
export interface Result {
  readonly name: string;
  readonly students: readonly Student[];
  /** Of the files that were graded. */
  readonly fingerprint: string;
  readonly status: Grade['status'];
  /** Absent where it was not tested. */
  readonly score?: number;
  /** By the id of a row of the rubric, the extra credit's too. */
  readonly points: Readonly<Record<string, number>>;
  readonly total?: number;
  /** The total and the extra credit, each as a share of the rubric's points. */
  readonly share: number;
  readonly extraShare: number;
  readonly mistakes: string;
  readonly details: string;
  /** What the class's summary counts it under. */
  readonly causes: readonly string[];
  readonly doubts: readonly string[];
  /** The name of its page in the feedback folder. */
  readonly page?: string;
  /** What the instructor has typed over its score. */
  readonly typedScore?: number;
}

const LONGEST_DETAILS = 500;

const CAUSES: Partial<Record<Grade['status'], string>> = {
  'compile-error': 'Does not compile',
  'needs-review': 'No board was found in the output: look at these yourself',
  'no-solution': 'No solution to test',
  'not-tested': 'Could not be tested: see the details',
};

export function resultOf({ name, students, isLate }: HandedIn, fingerprint: string, grade: Grade): Result {
  const { status, report, remarks, doubts } = grade;
  const { marks, failures = [], compileFailure } = report ?? {};
  const broken = (compileFailure ? [] : (report?.requirements ?? [])).filter(
    (each) => each.status === 'broken',
  );
  const details = [
    isLate && 'Late.',
    ...remarks,
    marks?.scoreWithoutExit !== undefined &&
      `It calls exit(), and would otherwise score ${marks.scoreWithoutExit}.`,
    compileFailure && describeRemark(compileFailure.errors[0]),
    ...failures.map((failure) => `${titleOf(failure)}: ${failure.message}`),
    ...broken.map(({ title }) => `Broken: ${title}.`),
    report?.cases.find((result) => result.status === 'note')?.message,
  ];
  const rows = [...(marks?.rows ?? []), ...(marks?.extraCredit ? [marks.extraCredit] : [])];
  const causes = [...failures.map(causeOf), ...broken.map(({ title }) => `Requirement broken: ${title}`)];
  return {
    name,
    students,
    fingerprint,
    status,
    ...(status !== 'not-tested' && { score: marks?.score ?? 0, total: marks?.total ?? 0 }),
    points: Object.fromEntries(rows.map(({ id, points }) => [id, points])),
    share: marks ? marks.total / marks.outOf : 0,
    extraShare: marks?.extraCredit ? marks.extraCredit.points / marks.outOf : 0,
    mistakes: failures.map(mistakeIds).filter(Boolean).join(', '),
    details: inOneLine(details.filter(Boolean).join(' ')).slice(0, LONGEST_DETAILS),
    causes: CAUSES[status] ? [CAUSES[status]] : [...new Set(causes)],
    doubts: doubts.map(inOneLine),
  };
}

/** The score that stands. Until a person gives one, there is none for a program that could not be judged. */
export function scoreOf({ status, score, typedScore }: Result): number | undefined {
  return typedScore ?? (status === 'needs-review' ? undefined : score);
}

export const needsPerson = ({ doubts, typedScore }: Result): boolean =>
  doubts.length > 0 && typedScore === undefined;

export const inOneLine = (text: string): string => printable(text).replaceAll('\n', ' ');

function mistakeIds({ mistakes }: Failure): string {
  return mistakes.map(({ id }) => id).join(' or ');
}

function causeOf(failure: Failure): string {
  if (failure.mistakes.length === 0)
    return `${titleOf(failure)}${failure.kind === 'logic' ? ', no known mistake' : ''}`;
  return `${mistakeIds(failure)}: ${failure.mistakes[0].summary}`;
}
