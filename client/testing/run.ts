import { TestMessage, type TestRun } from 'vscode';
import {
  type CaseResult,
  describeFailure,
  describeMistakes,
  describeReport,
  type Report,
} from '../../server/judge';
import { showChecklists } from './checklist';
import { judge } from './judge';
import { locationOf } from './location';
import { untestedFileNote } from './problems';
import { failureOfCase, ownFailureOf, type Result } from './results';
import { nameOfSolution } from './solution';
import type { SolutionTree } from './tree';

/** Has the judge test a solution, and shows each result in `run` as it comes. It rejects as the judge does. */
export async function runCases(
  run: TestRun,
  tree: SolutionTree,
  selection: 'all' | readonly string[],
  signal: AbortSignal,
): Promise<Report> {
  const write = (text: string): void => run.appendOutput(text.replaceAll('\n', '\r\n'));
  const finished: CaseResult[] = [];
  tree.forgetResults(selection);
  try {
    const report = await judge(tree.solution, {
      only: selection === 'all' ? undefined : selection,
      signal,
      onPlan(assignment, names) {
        tree.plan(assignment, selection === 'all' ? names : undefined);
        for (const name of names) run.enqueued(tree.itemOf(name));
        write(`Compiling ${nameOfSolution(tree.solution)}…\n`);
      },
      onResult(result) {
        finished.push(result);
        showResult(run, tree, result);
      },
    });
    tree.conclude(report);
    for (const result of report.cases) explain(run, tree, { result, report });
    if (selection === 'all') showChecklists(run, tree, report);
    if (report.compileFailure) run.errored(tree.root, new TestMessage(report.compileFailure.output));
    write(`${describeReport(report)}${gistOf(report)}\n`);
    return report;
  } catch (error) {
    for (const result of finished) explain(run, tree, { result });
    throw error;
  }
}

/** Only the end of the output is in sight, so what matters most is said again there. */
function gistOf(report: Report): string {
  const { failures, progress } = report;
  const lines = [
    untestedFileNote(report)?.message,
    failures.length > 0 && `First failure: ${failures[0].message}`,
    failures[0]?.mistakes.length > 0 && describeMistakes(failures[0]),
    progress && `Next: ${progress.next}`,
  ];
  // A message may quote the program, which must not steer the terminal.
  return lines.map((line) => (line ? `${line.replace(/(?!\n)\p{C}/gu, ' ')}\n` : '')).join('');
}

function showResult(run: TestRun, tree: SolutionTree, result: CaseResult): void {
  const { name, status, message, milliseconds } = result;
  const item = tree.itemOf(name);
  tree.results.set(name, { result });
  item.description = status === 'note' ? `Note: ${message}` : undefined;
  if (status === 'passed') run.passed(item, milliseconds);
  // A message cannot be changed later, so it waits until the cause is known or the run is cut short.
  else if (status === 'failed') run.failed(item, [], milliseconds);
  else run.skipped(item);
}

function explain(run: TestRun, tree: SolutionTree, known: Result): void {
  const { result, report } = known;
  const { name, status, milliseconds } = result;
  tree.results.set(name, known);
  if (status !== 'failed') return;
  const failure = ownFailureOf(known);
  // Without a report no mistake has been looked for, and the full text would say that none fits.
  const message = new TestMessage(report && failure ? describeFailure(failure) : (result.message ?? ''));
  if (result.playthrough) message.contextValue = 'gridworld.boards';
  // One mark in the source is enough for one cause.
  const cause = report && failureOfCase(report, name);
  if (cause?.location && cause.cases[0] === name) message.location = locationOf(cause.location);
  run.failed(tree.itemOf(name), message, milliseconds);
}
