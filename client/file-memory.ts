import * as vscode from 'vscode';

/** The new address of a file, if it or a folder above it is among those renamed. */
export function renamed(uri: vscode.Uri, { files }: vscode.FileRenameEvent): vscode.Uri | undefined {
  const file = files.find(({ oldUri }) => isWithin(uri, oldUri));
  return (
    file && vscode.Uri.parse(file.newUri.toString() + uri.toString().slice(file.oldUri.toString().length))
  );
}

function isWithin(uri: vscode.Uri, place: vscode.Uri): boolean {
  return `${uri.toString()}/`.startsWith(`${place.toString()}/`);
}

export async function isAbsent(uri: vscode.Uri): Promise<boolean> {
  try {
    await vscode.workspace.fs.stat(uri);
    return false;
  } catch (error) {
    return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
  }
}

/** A value for each file. It goes with a rename and ends with the file, so a later one of that name starts afresh. */
export class FileMemory<Value> {
  private readonly state: vscode.Memento;

  constructor(
    { workspaceState, subscriptions }: vscode.ExtensionContext,
    private readonly prefix: string,
  ) {
    this.state = workspaceState;
    const { workspace } = vscode;
    const watcher = workspace.createFileSystemWatcher('**', true, true, false);
    subscriptions.push(
      watcher,
      watcher.onDidDelete((place) => this.forgetAbsent(this.filesIn([place]))),
      workspace.onDidDeleteFiles(({ files }) => this.forget(this.filesIn(files))),
      workspace.onDidCreateFiles(({ files }) => this.forget(this.filesIn(files))),
      // Copied ahead, since the file may be opened under its new name, and missed under its old, before the rename is reported.
      workspace.onWillRenameFiles((event) => {
        this.forget(this.filesIn(event.files.map(({ newUri }) => newUri)));
        for (const file of this.files()) this.set(renamed(file, event) ?? file, this.get(file));
      }),
      workspace.onDidRenameFiles(({ files }) => this.forget(this.filesIn(files.map(({ oldUri }) => oldUri)))),
      // The next new document takes over the name Untitled-1.
      workspace.onDidCloseTextDocument(({ isUntitled, isClosed, uri }) => {
        if (isUntitled && isClosed) this.forget([uri]);
      }),
    );
    void this.forgetThoseDeletedMeanwhile();
  }

  get(file: vscode.Uri): Value | undefined {
    return this.state.get(this.prefix + file.toString());
  }

  set(file: vscode.Uri, value: Value | undefined): void {
    void this.state.update(this.prefix + file.toString(), value);
  }

  private files(): vscode.Uri[] {
    const keys = this.state.keys().filter((key) => key.startsWith(this.prefix));
    return keys.map((key) => vscode.Uri.parse(key.slice(this.prefix.length)));
  }

  private filesIn(places: readonly vscode.Uri[]): vscode.Uri[] {
    return this.files().filter((file) => places.some((place) => isWithin(file, place)));
  }

  private forget(files: readonly vscode.Uri[]): void {
    for (const file of files) this.set(file, undefined);
  }

  /** Some programs save by deleting a file and writing it again. */
  private async forgetAbsent(files: readonly vscode.Uri[]): Promise<void> {
    for (const file of files) if (await isAbsent(file)) this.forget([file]);
  }

  /** A file whose folder is missing too may be on a drive that is unplugged. */
  private async forgetThoseDeletedMeanwhile(): Promise<void> {
    for (const file of this.files().filter(({ scheme }) => scheme !== 'untitled')) {
      if (!(await isAbsent(vscode.Uri.joinPath(file, '..')))) await this.forgetAbsent([file]);
    }
  }
}
