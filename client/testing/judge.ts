import { commands, type TextDocument, window, workspace } from 'vscode';
import type { Configuration } from '../../server/core/settings';
import {
  CompilerError,
  courseOptions,
  type Report,
  type TestOptions,
  testSolution,
} from '../../server/judge';
import { saveSolution } from './save';
import type { Solution } from './solution';

const COMPILER_SETTING = 'gridworld.test.compiler';

type Request = Pick<TestOptions, 'only' | 'input' | 'signal' | 'onPlan' | 'onResult'>;

/** Saves a solution, and has the judge test it under the user's settings. It rejects as the judge does. */
export async function judge(solution: Solution, request: Request, input?: TextDocument): Promise<Report> {
  const { folder, file, assignment } = solution;
  await saveSolution(solution, input);
  request.signal?.throwIfAborted();
  const configuration = workspace.getConfiguration(undefined, folder);
  return testSolution({
    folder: folder.fsPath,
    file: file?.fsPath,
    assignment,
    compiler: configuration.get<string>(COMPILER_SETTING),
    compilerSetting: `the setting ${COMPILER_SETTING}`,
    suggestedCompiler: configuration.get<string | null>('C_Cpp.default.compilerPath') ?? undefined,
    ...courseOptions(configuration.get<Configuration>('gridworld') ?? {}, assignment),
    ...request,
  });
}

/** Shows why the judge rejected, with the buttons that may help. */
export async function offerWayOut(message: string, error: unknown, tryAgain: () => unknown): Promise<void> {
  const isSetting = error instanceof CompilerError && 'setting' in error.problem && error.problem.setting;
  const choice = await window.showErrorMessage(
    message,
    'Try again',
    ...(isSetting ? ['Open the setting'] : []),
  );
  if (choice === 'Try again') await tryAgain();
  else if (choice) await commands.executeCommand('workbench.action.openSettings', COMPILER_SETTING);
}
