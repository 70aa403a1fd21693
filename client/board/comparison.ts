import * as vscode from 'vscode';
import type { Comparison, ToBoard } from '../../media/protocol';
import { findOpening } from '../../server/core/detect';
import { LANGUAGE_IDS } from '../language/ids';
import { loadPage } from './page';

/** The one panel that shows expected beside actual. A later failure takes the place of the earlier one. */
export class ComparisonPanel implements vscode.Disposable {
  private panel?: vscode.WebviewPanel;
  private comparison?: Comparison;

  constructor(private readonly extensionUri: vscode.Uri) {}

  show(comparison: Comparison, column = vscode.ViewColumn.Beside): void {
    this.comparison = comparison;
    this.panel ??= this.create(column);
    this.panel.title = comparison.title;
    this.panel.reveal(undefined, true);
    this.send();
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private create(viewColumn: vscode.ViewColumn): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel('gridworld.comparison', '', {
      viewColumn,
      preserveFocus: true,
    });
    panel.onDidDispose(() => (this.panel = undefined));
    loadPage(panel, this.extensionUri, async ({ type }) => {
      if (type === 'ready') this.send();
      if (type === 'openInput') await this.openInput();
    });
    return panel;
  }

  private send(): void {
    const { comparison } = this;
    if (comparison)
      void this.panel?.webview.postMessage({ type: 'comparison', comparison } satisfies ToBoard);
  }

  private async openInput(): Promise<void> {
    if (!this.comparison) return;
    const { input } = this.comparison;
    const language = LANGUAGE_IDS[findOpening(input)?.kind ?? 'world'];
    const document = await vscode.workspace.openTextDocument({ language, content: input });
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  }
}
