import {
  commands,
  Disposable,
  type TestItem,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  window,
} from 'vscode';
import type { Displays } from './displays';
import type { SolutionRecords } from './records';
import type { Result } from './results';
import type { Solution } from './solution';
import { leavesOf } from './tree';
import { SolutionTrees } from './trees';

/**
 * The solutions tested so far, in VS Code's Test Explorer. Taking trust away restarts extensions, ending this.
 * It is made again at each start, so it loads the judge only when there is something to run or to show.
 */
export class Explorer implements Disposable {
  private readonly controller = tests.createTestController('gridworld', 'Gridworld');
  private readonly profile = this.controller.createRunProfile(
    'Test my solution',
    TestRunProfileKind.Run,
    (request) => this.run(request),
    true,
  );
  private readonly trees: SolutionTrees;
  private running?: AbortController;

  constructor(
    records: SolutionRecords,
    private readonly displays: Displays,
  ) {
    this.trees = new SolutionTrees(this.controller, records);
  }

  async test(solution: Solution): Promise<void> {
    const { root } = this.trees.treeOf(solution);
    void commands.executeCommand('workbench.view.testing.focus');
    await this.run(new TestRunRequest([root], undefined, this.profile));
  }

  /** Shows what a case did; for a group, why one of its cases failed. */
  async showFailure(item: TestItem): Promise<void> {
    const tree = this.trees.holding(item);
    if (!tree) return;
    const results = (): Result[] => leavesOf(item).flatMap(({ id }) => tree.results.get(id) ?? []);
    // After a reload VS Code still shows which cases failed, but their boards have to be played again.
    if (results().length === 0) {
      await this.run(new TestRunRequest([item], undefined, this.profile));
      // A run shows its own failures and errors.
      if (results().length === 0 || results().some(hasFailed)) return;
    }

    const isCase = item.children.size === 0;
    const shown = results().find((known) => hasFailed(known) || (isCase && known.result.playthrough));
    if (!shown) return void window.showInformationMessage('Nothing failed here in the latest run.');
    const { showCase } = await import('./verdict');
    showCase(this.displays, tree.solution, shown);
  }

  /** Takes the solution that an item belongs to off the list. */
  remove(item: TestItem): void {
    const tree = this.trees.holding(item);
    if (!tree) return;
    this.trees.remove(tree);
    this.displays.problems.forget(tree.solution);
  }

  dispose(): void {
    this.running?.abort();
    Disposable.from(this.trees, this.controller).dispose();
  }

  private async run(request: TestRunRequest): Promise<void> {
    // Two runs at once would slow each other's programs toward the time limit.
    this.running?.abort();
    const running = (this.running = new AbortController());
    const run = this.controller.createTestRun(request);
    run.token.onCancellationRequested(() => running.abort());
    try {
      const { runRequest } = await import('./request');
      const retry = (solution: Solution): Promise<void> => this.test(solution);
      await runRequest({ request, run, signal: running.signal, retry }, this.trees, this.displays);
    } finally {
      run.end();
    }
  }
}

function hasFailed({ result }: Result): boolean {
  return result.status === 'failed';
}
