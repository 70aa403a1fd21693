import { Disposable, type Uri, workspace } from 'vscode';

/** Reports a file or a folder that is deleted, in the editor or outside it. Some programs write it again at once. */
export function onDeleted(listener: (place: Uri) => unknown): Disposable {
  const watcher = workspace.createFileSystemWatcher('**', true, true, false);
  return Disposable.from(
    watcher,
    watcher.onDidDelete(listener),
    workspace.onDidDeleteFiles(({ files }) => files.forEach((file) => listener(file))),
  );
}
