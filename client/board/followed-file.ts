import * as vscode from 'vscode';
import type { Source } from '../../media/protocol';
import { MAX_FILE_BYTES } from '../../server/core/limits';
import type { Kind } from '../../server/core/scanner';
import { type Configuration, settingsFrom } from '../../server/core/settings';
import { LANGUAGE_IDS } from '../language/ids';

/** Counted across files, so that a late message about one file never fits the next. */
let revisions = 0;

export function nameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

function openDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(
    (document) => document.uri.toString() === uri.toString() && !document.isClosed,
  );
}

function kindOf({ languageId }: vscode.TextDocument): Kind | undefined {
  return (['world', 'robot'] as const).find((kind) => LANGUAGE_IDS[kind] === languageId);
}

/** Keeps up with one file while it is edited, closed, changed on disk or deleted. */
export class FollowedFile implements vscode.Disposable {
  source?: Source;
  private readonly subscriptions: vscode.Disposable[];
  private disposed = false;
  /** Saving an untitled file empties it first. */
  private lastContent?: string;

  constructor(
    readonly uri: vscode.Uri,
    private readonly changed: () => void,
  ) {
    const { workspace } = vscode;
    const reread = (changedUri: vscode.Uri): void => void (this.is(changedUri) && this.read());
    this.subscriptions = [
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (this.is(document.uri) && contentChanges.length > 0) this.publish(document, this.source?.gone);
      }),
      workspace.onDidOpenTextDocument((document) => reread(document.uri)),
      workspace.onDidCloseTextDocument((document) => reread(document.uri)),
      workspace.onDidDeleteFiles(() => void this.read()),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('gridworld', uri)) void this.read();
      }),
    ];
    if (uri.scheme !== 'untitled') {
      // The file's name may hold glob characters, so its whole folder is watched.
      const folder = vscode.Uri.joinPath(uri, '..');
      const watcher = workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '*'));
      this.subscriptions.push(watcher, watcher.onDidCreate(reread), watcher.onDidDelete(reread));
    }
    // The owner hears of nothing before it holds this object.
    queueMicrotask(() => void this.read());
  }

  is(uri: vscode.Uri): boolean {
    return uri.toString() === this.uri.toString();
  }

  /** The open document, provided that it still has the text of that revision. */
  documentAt(revision = this.source?.revision): vscode.TextDocument | undefined {
    return revision === this.source?.revision ? openDocument(this.uri) : undefined;
  }

  /** Whether this is an untitled file that has just been saved there. */
  wasSavedAs(uri: vscode.Uri): boolean {
    const isEmptied = this.uri.scheme === 'untitled' && !this.source?.text && this.lastContent !== undefined;
    return isEmptied && openDocument(uri)?.getText() === this.lastContent;
  }

  dispose(): void {
    this.disposed = true;
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async read(): Promise<void> {
    let gone = false;
    // Opening an untitled file that was closed would make a new, empty one.
    if (this.uri.scheme !== 'untitled') {
      try {
        await vscode.workspace.openTextDocument(this.uri);
        if (vscode.workspace.fs.isWritableFileSystem(this.uri.scheme))
          await vscode.workspace.fs.stat(this.uri);
      } catch {
        gone = true;
      }
    }
    const document = openDocument(this.uri);
    this.publish(document, gone || !document);
  }

  private publish(document: vscode.TextDocument | undefined, gone = false): void {
    if (this.disposed) return;
    const last = this.source;
    // One character past the limit is enough for the core to refuse the file.
    const text = document?.getText().slice(0, MAX_FILE_BYTES + 1) ?? last?.text ?? '';
    const configuration = vscode.workspace
      .getConfiguration(undefined, this.uri)
      .get<Configuration>('gridworld');
    this.source = {
      uri: this.uri.toString(),
      name: nameOf(this.uri),
      assumedKind: document ? kindOf(document) : last?.assumedKind,
      text,
      settings: settingsFrom(configuration),
      revision: last?.text === text ? last.revision : ++revisions,
      gone,
    };
    if (text) this.lastContent = text;
    this.changed();
  }
}
