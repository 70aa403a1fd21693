import { commands, TestMessage, type TestRun, type TestRunRequest } from 'vscode';
import type { Displays } from './displays';
import { offerWayOut } from './judge';
import { runCases } from './run';
import { nameOfSolution, type Solution } from './solution';
import type { SolutionTrees } from './trees';
import { announce, type Verdict } from './verdict';

interface Running {
  readonly request: TestRunRequest;
  readonly run: TestRun;
  readonly signal: AbortSignal;
  readonly retry: (solution: Solution) => unknown;
}

/** Tests each solution that a request covers. Nothing is announced before the last, so none hides another. */
export async function runRequest(
  { request, run, signal, retry }: Running,
  trees: SolutionTrees,
  displays: Displays,
): Promise<void> {
  const selected = trees
    .all()
    .map((tree) => ({ tree, selection: tree.select(request) }))
    .filter(({ selection }) => selection === 'all' || selection.length > 0);
  const verdicts: Verdict[] = [];

  for (const { tree, selection } of selected) {
    const { solution } = tree;
    try {
      const report = await runCases(run, tree, selection, signal);
      displays.problems.show(solution, report);
      const [failure] = report.failures;
      if (failure && verdicts.every((earlier) => earlier.report.failures.length === 0))
        void commands.executeCommand('vscode.revealTestInExplorer', tree.itemOf(failure.cases[0]));
      verdicts.push({ solution, report, isWholeSuite: selection === 'all' });
    } catch (error) {
      if (signal.aborted) return;
      const subject = selected.length > 1 ? nameOfSolution(solution) : 'Your solution';
      const message = `${subject} could not be tested: ${(error as Error).message}`;
      run.errored(tree.root, new TestMessage(message));
      void offerWayOut(message, error, () => retry(solution));
    } finally {
      trees.store();
    }
  }
  announce(displays, verdicts);
}
