import {
  commands,
  type Disposable,
  type ExtensionContext,
  type TestItem,
  Uri,
  window,
  workspace,
} from 'vscode';
import type { Boards } from '../board';
import { chooseSolution, solutionForInput } from './choose';
import { ComparisonPanel } from './comparison/panel';
import type { Displays } from './displays';
import { openExample } from './example';
import { Explorer } from './explorer';
import { registerRunLens } from './lens';
import { BuildProblems } from './problems';
import { SolutionRecords } from './records';
import type { ProgramRunner } from './run-program';
import type { Solution } from './solution';
import { askForTrust } from './trust';

const RUN_PROGRAM = 'Run my program on this file';

/** All that reaches the judge is imported on demand, so that activation does not load it. */
export function registerTesting(context: ExtensionContext, boards: Boards): void {
  const records = new SolutionRecords(context);
  const displays: Displays = {
    comparisons: owned(new ComparisonPanel(context, boards, runAgain)),
    problems: owned(new BuildProblems()),
  };
  let explorer: Explorer | undefined;
  let runner: ProgramRunner | undefined;

  function owned<Part extends Disposable>(part: Part): Part {
    context.subscriptions.push(part);
    return part;
  }

  // Made on first use: a test controller puts the Testing view in every window that it exists in.
  function openExplorer(): Explorer {
    return (explorer ??= owned(new Explorer(records, displays)));
  }

  function restoreExplorer(): void {
    if (workspace.isTrusted && records.all().length > 0) openExplorer();
  }

  async function test(target: unknown): Promise<void> {
    if (!askForTrust()) return;
    const solution = await chooseSolution(target instanceof Uri ? target : undefined, records.solutions());
    if (solution) await openExplorer().test(solution);
  }

  async function runProgram(target: unknown, chosen?: Solution): Promise<void> {
    if (!askForTrust(RUN_PROGRAM)) return;
    const document =
      target instanceof Uri ? await workspace.openTextDocument(target) : window.activeTextEditor?.document;
    if (!document) return void window.showInformationMessage('Open a world file or a robot file first.');
    const solution = chosen ?? (await solutionForInput(document, records.solutions()));
    if (!solution) return;
    const { ProgramRunner } = await import('./run-program');
    await (runner ??= owned(new ProgramRunner(boards, displays))).run(solution, document);
  }

  async function runAgain(solution: Solution, input?: Uri): Promise<void> {
    if (input) await runProgram(input, solution);
    else if (askForTrust()) await openExplorer().test(solution);
  }

  context.subscriptions.push(
    registerRunLens(),
    commands.registerCommand('gridworld.testSolution', test),
    commands.registerCommand('gridworld.testExample', async () => test(await openExample(context))),
    commands.registerCommand('gridworld.runProgram', (target) => runProgram(target)),
    // A test's menu passes the test, and the button on a message passes both.
    commands.registerCommand('gridworld.showFailure', async (target?: TestItem | { test?: TestItem }) => {
      const item = target && 'id' in target ? target : target?.test;
      if (item) await explorer?.showFailure(item);
    }),
    commands.registerCommand('gridworld.removeSolution', (item?: TestItem) => item && explorer?.remove(item)),
    workspace.onDidGrantWorkspaceTrust(restoreExplorer),
  );
  restoreExplorer();
}
