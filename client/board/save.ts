import * as vscode from 'vscode';
import { nameOf } from './followed-file';

/** Asks where to save something made from `file`, and suggests a name beside it. */
export async function saveBeside(
  file: vscode.Uri,
  rename: (name: string) => string,
  filters: Record<string, string[]>,
  bytes: Uint8Array,
): Promise<vscode.Uri | undefined> {
  const folder =
    file.scheme === 'untitled'
      ? vscode.workspace.workspaceFolders?.[0]?.uri
      : vscode.Uri.joinPath(file, '..');
  const defaultUri = folder && vscode.Uri.joinPath(folder, rename(nameOf(file)));
  const target = await vscode.window.showSaveDialog({ defaultUri, filters });
  if (!target) return undefined;
  if (target.toString() === file.toString()) {
    throw new Error(`Nothing was saved: that would overwrite ${nameOf(file)}, which the board is showing.`);
  }
  await vscode.workspace.fs.writeFile(target, bytes);
  vscode.window.setStatusBarMessage(`Saved ${nameOf(target)}`, 4000);
  return target;
}

export function withEnding(ending: string): (name: string) => string {
  return (name) => name.replace(/\.[^.]*$/, '') + ending;
}
