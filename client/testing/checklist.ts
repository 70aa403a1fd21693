import { TestMessage, type TestRun } from 'vscode';
import type { Report } from '../../server/judge';
import { locationOf } from './location';
import { POINTS, REQUIREMENTS, type SolutionTree } from './tree';

/** Lists the requirements on the code and the points under a solution, beside its cases. */
export function showChecklists(
  run: TestRun,
  tree: SolutionTree,
  { requirements, marks, compileFailure }: Report,
): void {
  if (compileFailure) return;
  for (const { id, status, title, message, location } of requirements) {
    const item = tree.lineOf(
      `${REQUIREMENTS}/${id}`,
      title,
      status === 'unsure' ? `Unsure: ${message}` : undefined,
    );
    if (status === 'met') run.passed(item);
    else if (status === 'unsure') run.skipped(item);
    else
      run.failed(
        item,
        Object.assign(new TestMessage(message), { location: location && locationOf(location) }),
      );
  }
  if (marks) showPoints(tree, marks);
}

/** They are no tests, so they get no state that would count a fault a second time. */
function showPoints(
  tree: SolutionTree,
  { rows, extraCredit, total, outOf, scoreWithoutExit }: NonNullable<Report['marks']>,
): void {
  for (const row of [...rows, ...(extraCredit ? [extraCredit] : [])]) {
    const [loss] = row.losses;
    const why = loss ? ` · ${loss.failure ? `failure ${loss.failure}: ` : ''}${loss.message}` : '';
    const group = tree.lineOf(`${POINTS}/${row.id}`, row.title, `${row.points} of ${row.outOf}${why}`).parent;
    if (group)
      group.description = `${total} of ${outOf}${scoreWithoutExit === undefined ? '' : ', because exit() is called'}`;
  }
}
