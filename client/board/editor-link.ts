import * as vscode from 'vscode';
import type { Edit, Span } from '../../server/core/text';

function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

function editorsOf(document: vscode.TextDocument | undefined): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter((editor) => editor.document === document);
}

const RUNNING: vscode.DecorationRenderOptions = {
  isWholeLine: true,
  backgroundColor: new vscode.ThemeColor('editor.stackFrameHighlightBackground'),
  borderColor: new vscode.ThemeColor('focusBorder'),
  borderStyle: 'solid',
  borderWidth: '0 0 0 2px',
  overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.rangeHighlightForeground'),
  overviewRulerLane: vscode.OverviewRulerLane.Full,
};

/** What a board does to the text editors of its file. */
export class EditorLink implements vscode.Disposable {
  /** Made when first needed, since it has VS Code style its whole window again. */
  private running?: vscode.TextEditorDecorationType;
  private highlighted?: { readonly document: vscode.TextDocument; readonly range: vscode.Range };
  private readonly editorsChanged = vscode.window.onDidChangeVisibleTextEditors(() => this.decorate());

  constructor(private readonly panel: vscode.WebviewPanel) {}

  highlight(document?: vscode.TextDocument, span?: Span, scroll = false): void {
    this.highlighted = document && span && { document, range: rangeOf(document, span) };
    this.decorate();
    if (!scroll || !this.highlighted) return;
    for (const editor of editorsOf(document)) editor.revealRange(this.highlighted.range);
  }

  async reveal(document: vscode.TextDocument, span: Span, focus: boolean): Promise<void> {
    const selection = rangeOf(document, span);
    await vscode.window.showTextDocument(document, {
      viewColumn: this.columnFor(document),
      selection,
      preserveFocus: !focus,
    });
  }

  /**
   * Makes one undo step, and says whether it did. It goes through a text editor, since a workspace edit
   * would also change a read-only file, which could then never be saved.
   */
  async edit(document: vscode.TextDocument, edits: readonly Edit[]): Promise<boolean> {
    const { version } = document;
    const editor =
      editorsOf(document)[0] ?? (await vscode.window.showTextDocument(document, this.columnFor(), true));
    if (document.version !== version) return false;
    const accepted = await editor.edit((change) => {
      for (const edit of edits) change.replace(rangeOf(document, edit), edit.text);
    });
    // A read-only editor accepts the edit, and does nothing.
    return accepted && document.version !== version;
  }

  /** Where the text is showing already, or else a column that leaves the board in view. */
  columnFor(document?: vscode.TextDocument): vscode.ViewColumn {
    const { One, Two } = vscode.ViewColumn;
    return editorsOf(document)[0]?.viewColumn ?? (this.panel.viewColumn === One ? Two : One);
  }

  dispose(): void {
    this.running?.dispose();
    this.editorsChanged.dispose();
  }

  private decorate(): void {
    if (this.highlighted) this.running ??= vscode.window.createTextEditorDecorationType(RUNNING);
    if (!this.running) return;
    for (const editor of vscode.window.visibleTextEditors) {
      const ranges = editor.document === this.highlighted?.document ? [this.highlighted.range] : [];
      editor.setDecorations(this.running, ranges);
    }
  }
}
