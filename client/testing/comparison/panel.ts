import {
  type Disposable,
  type ExtensionContext,
  type Tab,
  TabInputWebview,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import type { Comparison, FromBoard, ToBoard } from '../../../media/protocol';
import type { Boards } from '../../board';
import { loadPage, PAGE_OPTIONS } from '../../board/page';
import { showLocation } from '../location';
import { fromStored, idOf, type Solution, toStored } from '../solution';
import { type ComparisonRecord, ComparisonStore } from './store';

const VIEW_TYPE = 'gridworld.comparison';

/** The one panel that shows expected beside actual. A later comparison takes the place of the earlier one. */
export class ComparisonPanel implements Disposable {
  private panel?: WebviewPanel;
  private record?: ComparisonRecord;
  private readonly store: ComparisonStore;
  private readonly serializer = window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: (panel) => Promise.resolve(this.restore(panel)),
  });

  constructor(
    private readonly context: ExtensionContext,
    private readonly boards: Boards,
    private readonly runAgain: (solution: Solution, input?: Uri) => Promise<void>,
  ) {
    this.store = new ComparisonStore(context.workspaceState);
  }

  /** `input` is the file that the program was run on, where this is not a test's result. */
  show(comparison: Comparison, solution: Solution, input?: Uri): void {
    this.record = { comparison, solution: toStored(solution), input: input?.toString() };
    this.store.keep(this.record);
    // A new panel asks for it.
    this.send();
    const panel = this.panel ?? this.create();
    panel.title = comparison.title;
    panel.reveal(undefined, true);
  }

  /** Closes what an earlier run of this solution showed. Another solution's comparison is still true. */
  closeFor(solution: Solution): void {
    if (this.record?.solution.folder === idOf(solution)) this.panel?.dispose();
  }

  /** The panel is left open, since this is also how a reload begins. */
  dispose(): void {
    this.serializer.dispose();
  }

  private create(): WebviewPanel {
    const sleeping = this.sleepingTabs();
    const viewColumn = sleeping.at(0)?.group.viewColumn ?? this.boards.sideColumn();
    const panel = this.adopt(
      window.createWebviewPanel(VIEW_TYPE, '', { viewColumn, preserveFocus: true }, PAGE_OPTIONS),
    );
    if (sleeping.length > 0) void window.tabGroups.close(sleeping, true);
    return panel;
  }

  /** After a reload, VS Code hands a panel back only once its tab is shown. */
  private sleepingTabs(): Tab[] {
    const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
    return tabs.filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(VIEW_TYPE));
  }

  private restore(panel: WebviewPanel): void {
    this.record ??= this.store.recall();
    if (this.record && !this.panel) this.adopt(panel);
    else panel.dispose();
  }

  private adopt(panel: WebviewPanel): WebviewPanel {
    this.panel = panel;
    panel.onDidDispose(() => {
      this.panel = this.record = undefined;
      this.store.drop();
    });
    void loadPage(panel, this.context.extensionUri, (message) => this.receive(message));
    return panel;
  }

  private send(): void {
    const comparison = this.record?.comparison;
    if (comparison)
      void this.panel?.webview.postMessage({ type: 'comparison', comparison } satisfies ToBoard);
  }

  private async receive(message: FromBoard): Promise<void> {
    if (!this.record) return;
    const { comparison, input } = this.record;
    const solution = fromStored(this.record.solution);
    switch (message.type) {
      case 'ready':
        return this.send();
      case 'runAgain':
        return this.runAgain(solution, input === undefined ? undefined : Uri.parse(input));
      case 'openClue': {
        const { location } = comparison.clues[message.clue];
        return location && showLocation(location);
      }
      case 'openInput': {
        const { openInput } = await import('./open-input');
        return openInput(comparison.runs[message.run], solution, this.boards);
      }
      case 'openOutput': {
        const content = comparison.runs[message.run].output;
        // As a log, since plain text that quotes its input could be taken for a game.
        await window.showTextDocument(
          await workspace.openTextDocument({ content, language: 'log' }),
          ViewColumn.One,
        );
      }
    }
  }
}
