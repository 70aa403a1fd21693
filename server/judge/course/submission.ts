import { lstatSync } from 'node:fs';
import { FileError } from '../../files/errors';
import type { Assignment, Case } from '../assignment';
import { DEFAULT_TIME_LIMIT } from '../compare/case-runner';
import type { Compiler } from '../cpp/compiler';
import { readSources, type Source } from '../cpp/sources';
import { listFiles } from '../folder';
import { judgeProject } from '../pipeline';
import { type Enclosure, Workspace } from '../process/workspace';
import type { Report } from '../report/report';
import { describeReport, printable } from '../report/text';
import { type Score, scoreOf } from './score';

/** What is the same for every submission of a class. */
export interface Marking {
  readonly assignment: Assignment;
  readonly cases: readonly Case[];
  readonly compiler: Compiler;
  readonly enclosure: Enclosure | undefined;
  /** Only feedback needs the smallest input. */
  readonly shrinks: boolean;
  readonly exact?: boolean;
  readonly timeLimit?: number;
  readonly signal?: AbortSignal;
}

export interface Grade {
  /** `not-tested` is a fault of ours or of the machine, and says nothing about the submission. */
  readonly status: Report['verdict'] | 'no-solution' | 'not-tested';
  readonly score: Score;
  readonly report?: Report;
  /** Why there is no report. */
  readonly problem?: string;
}

/** Long enough for every case to hang once, so that a score does not depend on the order of the cases. */
const PATIENCE_MS = 60_000;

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
      { folder, sources, compiler },
      {
        assignment,
        cases,
        workspace,
        isExact: marking.exact ?? false,
        timeLimit: marking.timeLimit ?? DEFAULT_TIME_LIMIT,
        patience: PATIENCE_MS,
        jobs: 1,
      },
    );
    const report = await reporter({ shrinks: marking.shrinks });
    return { status: report.verdict, score: scoreOf(cases, report), report };
  } catch (error) {
    signal?.throwIfAborted();
    return without('not-tested', error);
  } finally {
    workspace?.remove();
  }
}

export function describeGrade({ report, problem }: Grade): string {
  return report ? describeReport(report) : printable(`The submission could not be tested: ${problem}.\n`);
}
