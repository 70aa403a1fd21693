import {
  commands,
  Disposable,
  type TestItem,
  TestMessage,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  ViewColumn,
  window,
} from 'vscode';
import { CompilerError, type Failure, type Report, summarise } from '../../server/judge';
import type { Boards } from '../board';
import { comparisonOf } from './comparison';
import { CompileErrors, locationOf } from './compile-errors';
import { COMPILER_SETTING, runCases } from './run';
import type { Solution } from './solution';
import { leavesOf, SolutionTree } from './tree';

/** The solutions tested so far, in VS Code's Test Explorer. Taking trust away restarts extensions, ending this. */
export class Explorer implements Disposable {
  private readonly controller = tests.createTestController('gridworld', 'Gridworld');
  private readonly profile = this.controller.createRunProfile(
    'Test my solution',
    TestRunProfileKind.Run,
    (request) => this.run(request),
    true,
  );
  private readonly compileErrors = new CompileErrors();
  private readonly trees = new Map<string, SolutionTree>();
  private readonly failures = new WeakMap<TestItem, Failure>();
  private running?: AbortController;

  constructor(private readonly boards: Boards) {}

  async test(solution: Solution): Promise<void> {
    const id = solution.folder.toString();
    let tree = this.trees.get(id);
    if (!tree || (solution.file && solution.file.fsPath !== tree.solution.file?.fsPath)) {
      this.controller.items.delete(id);
      this.trees.set(id, (tree = new SolutionTree(this.controller, solution)));
    }
    void commands.executeCommand('workbench.view.testing.focus');
    await this.run(new TestRunRequest([tree.root], undefined, this.profile));
  }

  /** Shows why a case failed; for a group, why one of its cases did. */
  showFailure(item: TestItem): void {
    const failures = leavesOf(item).flatMap((leaf) => this.failures.get(leaf) ?? []);
    if (failures.length === 0)
      return void window.showInformationMessage('Nothing failed here in the latest run.');
    const comparison = failures.map(comparisonOf).find(Boolean);
    if (comparison) return this.boards.showComparison(comparison);

    void commands.executeCommand('testing.showMostRecentOutput');
    if (failures[0].location) {
      const { uri, range } = locationOf(failures[0].location);
      void window.showTextDocument(uri, { selection: range, viewColumn: ViewColumn.One });
    }
  }

  dispose(): void {
    this.running?.abort();
    Disposable.from(this.controller, this.compileErrors).dispose();
  }

  private async run(request: TestRunRequest): Promise<void> {
    // Two runs at once would slow each other's programs toward the time limit.
    this.running?.abort();
    const running = (this.running = new AbortController());
    const run = this.controller.createTestRun(request);
    run.token.onCancellationRequested(() => running.abort());

    for (const tree of [...this.trees.values()]) {
      const selection = tree.select(request);
      if (selection !== 'all' && selection.length === 0) continue;
      try {
        this.present(tree, await runCases(run, tree, selection, running.signal), selection === 'all');
      } catch (error) {
        if (running.signal.aborted) break;
        const message = `Your solution could not be tested: ${(error as Error).message}`;
        run.errored(tree.root, new TestMessage(message));
        void this.offerWayOut(message, error, tree.solution);
      }
    }
    run.end();
  }

  private async offerWayOut(message: string, error: unknown, solution: Solution): Promise<void> {
    const isSetting = error instanceof CompilerError && 'setting' in error.problem && error.problem.setting;
    const choice = await window.showErrorMessage(
      message,
      'Try again',
      ...(isSetting ? ['Open the setting'] : []),
    );
    if (choice === 'Try again') await this.test(solution);
    else if (choice) await commands.executeCommand('workbench.action.openSettings', COMPILER_SETTING);
  }

  private present(tree: SolutionTree, report: Report, isWholeSuite: boolean): void {
    this.compileErrors.show(tree.solution, report);
    for (const { name } of report.cases) this.failures.delete(tree.itemOf(name));
    for (const failure of report.failures) {
      for (const name of failure.cases) this.failures.set(tree.itemOf(name), failure);
    }

    const drawable = report.failures.find((failure) => comparisonOf(failure));
    if (!drawable) this.boards.closeComparison();
    if (report.verdict === 'compile-error') {
      void commands.executeCommand('workbench.action.problems.focus');
    } else if (report.verdict === 'failed') {
      const item = tree.itemOf((drawable ?? report.failures[0]).cases[0]);
      void commands.executeCommand('vscode.revealTestInExplorer', item);
      this.showFailure(item);
    } else if (isWholeSuite) {
      void window.showInformationMessage(summarise(report));
    }
  }
}
