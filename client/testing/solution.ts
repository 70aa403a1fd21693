import { Uri, window, workspace } from 'vscode';

export interface Solution {
  readonly folder: Uri;
  /** The C++ file that the student asked about. It decides among several programs in the folder. */
  readonly file?: Uri;
}

const PART_OF_A_PROJECT = /\/(src|sources?|include|inc|headers)$/i;

/** The solution that the given file or the C++ file in sight belongs to, or else a workspace folder. */
export async function chooseSolution(given: Uri | undefined): Promise<Solution | undefined> {
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  const file = given ?? editors.find((editor) => editor?.document.languageId === 'cpp')?.document.uri;
  if (file?.scheme === 'file') return { file, folder: projectOf(file) };
  if (file) return refuse('Save this file in a folder on your computer, then test it again.');

  const folders = workspace.workspaceFolders?.filter(({ uri }) => uri.scheme === 'file') ?? [];
  if (folders.length === 0) return refuse('Open a C++ file of your solution first.');
  const placeHolder = 'Which folder holds your solution?';
  const chosen = folders.length === 1 ? folders[0] : await window.showWorkspaceFolderPick({ placeHolder });
  return chosen && { folder: chosen.uri };
}

/** The compiler reads the disk, so what is tested has to be saved. Says whether all of it was. */
export async function saveSolution({ folder }: Solution): Promise<boolean> {
  const inside = Uri.joinPath(folder, '/').toString();
  const unsaved = workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && uri.toString().startsWith(inside),
  );
  for (const document of unsaved) {
    await document.save();
    // A run from the Testing view saves too. That save cuts ours short, and a second one waits for it.
    if (document.isDirty) await document.save();
  }
  return unsaved.every(({ isDirty }) => !isDirty);
}

function projectOf(file: Uri): Uri {
  const folder = Uri.joinPath(file, '..');
  const parent = Uri.joinPath(folder, '..');
  return PART_OF_A_PROJECT.test(folder.path) && workspace.getWorkspaceFolder(parent) ? parent : folder;
}

function refuse(message: string): undefined {
  void window.showInformationMessage(message);
}
