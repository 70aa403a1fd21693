import { type ExtensionContext, Uri, ViewColumn, window, workspace } from 'vscode';
import { isAbsent } from '../file-memory';

const FOLDER = 'corridor';
const PROGRAM = 'corridor.cpp';

/** Opens the user's own copy of the example program. It is kept out of the workspace, which holds their solution. */
export async function openExample({ extensionUri, globalStorageUri }: ExtensionContext): Promise<Uri> {
  const copy = Uri.joinPath(Uri.file(globalStorageUri.fsPath), FOLDER);
  const program = Uri.joinPath(copy, PROGRAM);
  if (await isAbsent(program))
    await workspace.fs.copy(Uri.joinPath(extensionUri, 'examples', FOLDER), copy, { overwrite: true });
  await window.showTextDocument(program, { viewColumn: ViewColumn.One, preview: false });
  return program;
}
