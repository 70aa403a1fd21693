import { TestMessage, type TestRun, workspace } from 'vscode';
import { type Configuration, settingsFrom } from '../../server/core/settings';
import {
  type CaseResult,
  describeFailure,
  describeReport,
  type Report,
  testSolution,
} from '../../server/judge';
import { comparisonOf } from './comparison';
import { locationOf } from './compile-errors';
import { saveSolution } from './solution';
import type { SolutionTree } from './tree';

export const COMPILER_SETTING = 'gridworld.test.compiler';

/** Has the judge test a solution, and shows each result in `run` as it comes. It rejects as the judge does. */
export async function runCases(
  run: TestRun,
  tree: SolutionTree,
  selection: 'all' | readonly string[],
  signal: AbortSignal,
): Promise<Report> {
  const { folder, file } = tree.solution;
  if (!(await saveSolution(tree.solution))) throw new Error('its files could not be saved');
  const configuration = workspace.getConfiguration(undefined, folder);

  const report = await testSolution({
    folder: folder.fsPath,
    file: file?.fsPath,
    compiler: configuration.get<string>(COMPILER_SETTING),
    compilerSetting: `the setting ${COMPILER_SETTING}`,
    suggestedCompiler: configuration.get<string | null>('C_Cpp.default.compilerPath') ?? undefined,
    settings: settingsFrom(configuration.get<Configuration>('gridworld')),
    only: selection === 'all' ? undefined : selection,
    signal,
    onPlan(assignment, names) {
      tree.root.description = `the ${assignment} assignment`;
      if (selection === 'all') tree.keepOnly(names);
      for (const name of names) run.enqueued(tree.itemOf(name));
      run.appendOutput('Compiling…\r\n');
    },
    onResult: (result) => showResult(run, tree, result),
  });

  // Only the end of the output is in sight, and notes would push a failure out of it. The tree has them too.
  const cases = report.cases.filter(({ status }) => report.verdict === 'passed' || status !== 'note');
  run.appendOutput(describeReport({ ...report, cases }).replaceAll('\n', '\r\n'));
  if (report.compileFailure) run.errored(tree.root, new TestMessage(report.compileFailure.output));
  for (const failure of report.failures) {
    const text = describeFailure(failure);
    failure.cases.forEach((name, index) => {
      const message = new TestMessage(text);
      if (comparisonOf(failure)) message.contextValue = 'gridworld.boards';
      // One mark in the source is enough for one cause.
      if (failure.location && index === 0) message.location = locationOf(failure.location);
      run.failed(tree.itemOf(name), message);
    });
  }
  return report;
}

function showResult(
  run: TestRun,
  tree: SolutionTree,
  { name, status, message, milliseconds }: CaseResult,
): void {
  const item = tree.itemOf(name);
  item.description = status === 'note' ? `Note: ${message}` : undefined;
  if (status === 'passed') run.passed(item, milliseconds);
  // The explanation follows once the failure has been shrunk.
  else if (status === 'failed') run.failed(item, [], milliseconds);
  else run.skipped(item);
}
