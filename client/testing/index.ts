import { commands, type ExtensionContext, type TestItem, Uri } from 'vscode';
import type { Boards } from '../board';
import { openExample } from './example';
import type { Explorer } from './explorer';
import { chooseSolution } from './solution';
import { askForTrust } from './trust';

export function registerTesting(context: ExtensionContext, boards: Boards): void {
  let explorer: Promise<Explorer> | undefined;

  // Made on first use: a test controller puts the Testing view in every window that it exists in.
  async function createExplorer(): Promise<Explorer> {
    const { Explorer } = await import('./explorer');
    const created = new Explorer(boards);
    context.subscriptions.push(created);
    return created;
  }

  async function test(target: unknown): Promise<void> {
    if (!askForTrust()) return;
    const solution = await chooseSolution(target instanceof Uri ? target : undefined);
    if (solution) await (await (explorer ??= createExplorer())).test(solution);
  }

  context.subscriptions.push(
    commands.registerCommand('gridworld.testSolution', test),
    commands.registerCommand('gridworld.testExample', async () => test(await openExample(context))),
    // A test's menu passes the test, and the button on a message passes both.
    commands.registerCommand('gridworld.showFailure', async (target?: TestItem | { test?: TestItem }) => {
      const item = target && 'id' in target ? target : target?.test;
      if (item) (await explorer)?.showFailure(item);
    }),
  );
}
