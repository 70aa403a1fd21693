import { readFileSync } from 'node:fs';
import { writeText } from '../../../files/write';
import { findCompiler } from '../../cpp/compiler';
import { assignmentNamed } from '../../games';
import type { MarkedRow } from '../../marks/marks';
import { Workspace } from '../../process/workspace';
import { describeRemark, evidenceFor } from '../../report/failure-text';
import { printable } from '../../report/printable';
import { unprivileged } from '../../run/sandbox';
import { builtInCases, counts } from '../../suite/cases';
import { entryAt } from '../download/disk';
import { unpack } from '../download/unpack';
import { courseOptions } from '../options';
import { describeGrade, type Grade, gradeSubmission } from '../submission';
import type { AutograderPlan } from './plan';

/** Half a core, on a busy host. */
const TIME_LIMIT_MS = 5_000;
/** What is left must do for one more copy that hangs on every case. */
const PATIENCE_MS = 60_000;

/** What `run_autograder` does. */
export async function autograde(
  planFile: string,
  submission: string,
  results: string,
  signal: AbortSignal,
): Promise<void> {
  const plan = JSON.parse(readFileSync(planFile, 'utf8')) as AutograderPlan;
  const assignment = assignmentNamed(plan.assignment);
  const compiler = await findCompiler({ signal });
  const scratch = new Workspace();
  try {
    const grade = await gradeSubmission(
      unpack({ entries: [entryAt(submission)] }, scratch.makeFolder(new Map())),
      {
        assignment,
        cases: plan.cases ?? builtInCases(assignment, plan.seed).filter(counts),
        isWholeSuite: plan.cases === undefined,
        course: courseOptions(plan.configuration, assignment.name),
        compiler,
        enclosure: unprivileged(compiler.path),
        givesFeedback: true,
        // A program that hangs on every case must still end before the deadline.
        jobs: 2,
        timeLimit: TIME_LIMIT_MS,
        patience: PATIENCE_MS,
        signal,
      },
    );
    writeText(results, `${JSON.stringify(resultsOf(grade, plan), undefined, 2)}\n`);
  } finally {
    scratch.remove();
  }
}

function resultsOf(grade: Grade, { points, visibility }: AutograderPlan): object {
  const { status, report } = grade;
  const { rows = [], extraCredit, total = 0, outOf = 1, scoreWithoutExit } = report?.marks ?? {};
  const scaled = (amount: number): number => Number(((amount * points) / outOf).toFixed(2));
  const testOf = (row: MarkedRow): object => ({
    name: row.title,
    score: scoreWithoutExit === undefined ? scaled(row.points) : 0,
    // Extra credit is no part of what the assignment is worth.
    max_score: row === extraCredit ? 0 : scaled(row.outOf),
    output: printable(
      row.losses
        .map((loss) => describeRemark(loss) + (loss.case ? ` See ${evidenceFor(loss)}.` : ''))
        .join('\n'),
    ),
    output_format: 'text',
  });
  const isBuilt = report !== undefined && status !== 'compile-error';
  return {
    score: scaled(total + (extraCredit?.points ?? 0)),
    visibility,
    // A test's output is shown preformatted, which the boards need.
    tests: [
      {
        name: 'Report',
        output: (status === 'needs-review' ? ASK_A_PERSON : '') + describeGrade(grade),
        output_format: 'text',
        status: status === 'passed' ? 'passed' : 'failed',
        // It gives away no case, and the student must learn of it while there is time.
        ...(!isBuilt && { visibility: 'visible' }),
      },
      ...[...rows, ...(extraCredit ? [extraCredit] : [])].map(testOf),
    ],
  };
}

const ASK_A_PERSON =
  'No board was found in the output, so this score may be too low. Ask your instructor to look.\n\n';
