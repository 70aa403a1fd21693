import { commands, window, workspace } from 'vscode';

/** Whether the workspace's code may be run. If not, it says so and shows the way to change that. */
export function askForTrust(feature = 'Test my solution'): boolean {
  if (workspace.isTrusted) return true;
  const message = `${feature} compiles and runs the code in this folder, so you have to trust it first.`;
  void window
    .showWarningMessage(message, 'Manage Workspace Trust')
    .then((choice) => choice && commands.executeCommand('workbench.trust.manage'));
  return false;
}
