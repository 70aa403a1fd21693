import * as vscode from 'vscode';
import type { BoardCommand, FromBoard, ToBoard } from '../../media/protocol';
import { type FileMemory, renamed } from '../file-memory';
import { EditorLink } from './editor-link';
import { FollowedFile, nameOf } from './followed-file';
import { loadPage } from './page';
import type { BoardRecord, BoardRecords } from './records';
import { saveBeside, withEnding } from './save';
import { copyTranscript, saveTranscript } from './transcript';

/** What outlives a board. */
export interface BoardStorage {
  /** The moves played on each interactive map. */
  readonly moves: FileMemory<readonly string[]>;
  readonly records: BoardRecords;
}

/** One board beside the editor, and the file that it shows. */
export class BoardPanel {
  private file: FollowedFile;
  private readonly editors: EditorLink;
  /** A hidden page is unloaded, and says `ready` again when it is back. */
  private listening = false;
  private waiting?: ToBoard;
  /** Noted ahead of a rename, since the file's editor may become active under the new name first. */
  private renamingTo?: vscode.Uri;
  private renamedFrom?: string;
  /** An untitled file's moves are forgotten as it closes, which may be before it turns up saved. */
  private lastMoves?: readonly string[];

  constructor(
    readonly view: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    private readonly storage: BoardStorage,
    private record: BoardRecord,
  ) {
    this.editors = new EditorLink(view);
    this.file = this.watch(vscode.Uri.parse(record.uri));
    this.remember({});
    const subscriptions = vscode.Disposable.from(
      this.editors,
      vscode.window.onDidChangeTextEditorSelection((event) => this.cursorMoved(event)),
      vscode.workspace.onWillRenameFiles((event) => (this.renamingTo = renamed(this.file.uri, event))),
      vscode.workspace.onDidRenameFiles((event) =>
        this.follow(renamed(this.file.uri, event) ?? this.file.uri),
      ),
      view.onDidChangeViewState(() => {
        if (view.visible) return;
        this.listening = false;
        this.editors.highlight();
      }),
    );
    view.onDidDispose(() => {
      this.listening = false;
      subscriptions.dispose();
      this.file.dispose();
      storage.records.drop(record.id);
    });
    // VS Code holds messages until the page has loaded, so the first greeting need not wait for `ready`.
    void loadPage(view, extensionUri, (message) => this.receive(message)).then(
      (isInView) => isInView && this.greet(),
    );
  }

  get locked(): boolean {
    return this.record.locked;
  }

  shows(uri: vscode.Uri): boolean {
    return this.file.is(uri);
  }

  /** Whether this board's file has just been renamed to that, or saved there for the first time. */
  hasMovedTo(uri: vscode.Uri): boolean {
    return uri.toString() === this.renamingTo?.toString() || this.file.wasSavedAs(uri);
  }

  follow(uri: vscode.Uri): void {
    if (this.shows(uri)) return;
    if (this.hasMovedTo(uri)) {
      this.renamedFrom ??= this.file.uri.toString();
    }
    if (this.file.wasSavedAs(uri)) this.storage.moves.set(uri, this.lastMoves);
    this.lastMoves = undefined;
    this.renamingTo = undefined;
    this.file.dispose();
    this.editors.highlight();
    this.file = this.watch(uri);
    this.remember({ uri: uri.toString() });
  }

  toggleLock(): void {
    this.remember({ locked: !this.locked });
    this.post({ type: 'locked', locked: this.locked });
  }

  /** Passes a command on once the page has its file. */
  command(type: BoardCommand): void {
    if (this.listening && this.file.source) this.post({ type });
    else this.waiting = { type };
  }

  private watch(uri: vscode.Uri): FollowedFile {
    return new FollowedFile(uri, () => {
      this.lastMoves = this.moves() ?? this.lastMoves;
      this.sendSource();
      // Only its board notices that a file outside the workspace is gone.
      if (this.file.source?.gone) this.storage.moves.set(uri, undefined);
    });
  }

  private moves(): readonly string[] | undefined {
    return this.storage.moves.get(this.file.uri);
  }

  private remember(change: Partial<BoardRecord>): void {
    this.record = { ...this.record, ...change };
    this.storage.records.keep(this.record);
    const title = `Board ${nameOf(this.file.uri)}`;
    this.view.title = this.locked ? `[${title}]` : title;
  }

  private post(message: ToBoard): void {
    if (this.listening) void this.view.webview.postMessage(message);
  }

  private greet(): void {
    const { id, locked, page } = this.record;
    this.listening = true;
    this.post({ type: 'restore', state: { ...page, version: 1, id, locked } });
    this.sendSource();
  }

  private sendSource(): void {
    const { source } = this.file;
    if (!this.listening || !source) return;
    this.post({ type: 'source', source, moves: this.moves() ?? [], renamedFrom: this.renamedFrom });
    if (this.waiting) this.post(this.waiting);
    this.waiting = this.renamedFrom = undefined;
  }

  private cursorMoved({ textEditor, selections }: vscode.TextEditorSelectionChangeEvent): void {
    // The board's own edits and reveals move the cursor too, and must not echo back.
    if (this.view.active || !this.shows(textEditor.document.uri)) return;
    this.post({ type: 'cursor', offset: textEditor.document.offsetAt(selections[0].active) });
  }

  private async receive(message: FromBoard): Promise<void> {
    const { uri, source } = this.file;
    const document = this.file.documentAt('revision' in message ? message.revision : undefined);
    switch (message.type) {
      case 'ready':
        return this.greet();
      case 'stored':
        return this.remember({ page: message.state });
      case 'toggleLock':
        return this.toggleLock();
      case 'highlight':
        return document && this.editors.highlight(document, message.span, message.scroll);
      case 'reveal':
        return document && this.editors.reveal(document, message.span, message.focus);
      case 'edit': {
        let applied = false;
        try {
          applied = document !== undefined && (await this.editors.edit(document, message.edits));
        } finally {
          this.post({ type: 'edited', applied });
        }
        return;
      }
      case 'played':
        this.lastMoves = message.moves.length > 0 && !source?.gone ? message.moves : undefined;
        return this.storage.moves.set(vscode.Uri.parse(message.uri), this.lastMoves);
      case 'copyTranscript':
        return source && copyTranscript(source, this.moves() ?? []);
      case 'saveTranscript':
        return source && saveTranscript(source, this.moves() ?? []);
      case 'savePicture':
        await saveBeside(uri, withEnding('.png'), { 'PNG image': ['png'] }, message.png);
        return;
      case 'saveGame': {
        const bytes = new TextEncoder().encode(message.text);
        const saved = await saveBeside(
          uri,
          withEnding('-game.robot'),
          { 'Robot file': ['robot', 'txt'] },
          bytes,
        );
        if (saved)
          await vscode.window.showTextDocument(saved, { viewColumn: this.editors.columnFor(document) });
        return;
      }
    }
  }
}
