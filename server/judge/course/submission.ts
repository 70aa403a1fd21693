import { lstatSync } from 'node:fs';
import { FileError } from '../../files/errors';
import type { Assignment, Case } from '../assignment';
import type { Compiler } from '../cpp/compiler';
import { readSources, type Source } from '../cpp/sources';
import { listFiles } from '../folder';
import { judgeProject } from '../pipeline';
import { type Enclosure, Workspace } from '../process/workspace';
import type { Report } from '../report/report';
import { describeReport } from '../report/text';
import { printable } from '../report/printable';
import { DEFAULT_TIME_LIMIT } from '../run/timed-runner';
import { type Score, scoreOf } from './score';

/** What is the same for every submission of a class. */
export interface Marking {
  readonly assignment: Assignment;
  readonly cases: readonly Case[];
  /** Whether those are the suite's, which cover every part of the handout. */
  readonly isWholeSuite: boolean;
  readonly compiler: Compiler;
  readonly enclosure: Enclosure | undefined;
  readonly givesFeedback: boolean;
  /** How many of one submission's cases run at once. */
  readonly jobs: number;
  readonly exact?: boolean;
  readonly timeLimit?: number;
  readonly signal?: AbortSignal;
}

export interface Grade {
  /** `not-tested` is a fault of ours or of the machine, and says nothing about the submission. Nor does `needs-review`: no board was found in its output. */
  readonly status: Report['verdict'] | 'needs-review' | 'no-solution' | 'not-tested';
  readonly score: Score;
  /** For the instructor. It is not shrunk, which would take long for a class. */
  readonly report?: Report;
  /** For the student: the same results, shown on the smallest inputs. */
  readonly feedback?: Report;
  /** Why there is no report. */
  readonly problem?: string;
}

export function readSubmission(folder: string): Source[] {
  if (lstatSync(folder).isSymbolicLink()) throw new FileError('read', 'the submission', 'it is a link');
  return readSources(folder, listFiles(folder, false));
}

/** Whatever happens, short of a cancellation, there is a grade. */
export async function gradeSubmission(folder: string, marking: Marking): Promise<Grade> {
  const { assignment, cases, compiler, enclosure, signal } = marking;
  const without = (status: Grade['status'], cause: unknown): Grade => {
    const problem = cause instanceof Error ? cause.message.replaceAll(folder, '.') : String(cause);
    return { status, score: scoreOf(cases), problem };
  };
  let sources: Source[];
  try {
    sources = readSubmission(folder);
  } catch (error) {
    return without('no-solution', error);
  }
  if (sources.length === 0) return without('no-solution', 'there are no C++ files');

  let workspace: Workspace | undefined;
  try {
    workspace = new Workspace(enclosure, signal);
    const reporter = await judgeProject(
      { assignment, folder, sources, compiler, workspace },
      {
        assignment,
        cases,
        workspace,
        isExact: marking.exact ?? false,
        timeLimit: marking.timeLimit ?? DEFAULT_TIME_LIMIT,
        // A score needs the result of every case.
        mostHangs: Infinity,
        isWholeSuite: marking.isWholeSuite,
        jobs: marking.jobs,
      },
    );
    const report = await reporter({ shrinks: false });
    const feedback = marking.givesFeedback ? await reporter({ shrinks: true }) : undefined;
    const status = report.failures.some(({ kind }) => kind === 'unreadable')
      ? 'needs-review'
      : report.verdict;
    return { status, score: scoreOf(cases, report.cases), report, feedback };
  } catch (error) {
    signal?.throwIfAborted();
    return without('not-tested', error);
  } finally {
    workspace?.remove();
  }
}

export function describeGrade({ feedback, problem }: Grade): string {
  return feedback ? describeReport(feedback) : printable(`The submission could not be tested: ${problem}.\n`);
}
