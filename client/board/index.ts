import * as vscode from 'vscode';
import type { BoardCommand, Bookmark } from '../../media/protocol';
import { FileMemory } from '../file-memory';
import { isGridworld } from '../language/ids';
import { PAGE_OPTIONS } from './page';
import { BoardPanel, type BoardStorage } from './panel';
import { type BoardRecord, BoardRecords } from './records';

const VIEW_TYPE = 'gridworld.board';

export interface Boards {
  /** The moves played on each interactive map. */
  readonly moves: BoardStorage['moves'];
  /** Where a panel can open beside the text. */
  sideColumn(): vscode.ViewColumn;
}

/** The walkthrough's buttons run with no text editor active, and perhaps with none in sight. */
function gameAtHand(): vscode.Uri | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor = activeTextEditor ?? visibleTextEditors.find(({ document }) => isGridworld(document));
  return (editor?.document ?? vscode.workspace.textDocuments.findLast(isGridworld))?.uri;
}

function columnOf(uri: vscode.Uri | undefined): vscode.ViewColumn | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find(
    (editor) => editor?.document.uri.toString() === uri?.toString(),
  )?.viewColumn;
}

/** Beside the file. VS Code's own Beside goes by the active column, which may be the walkthrough's. */
function columnBeside(uri: vscode.Uri | undefined): vscode.ViewColumn {
  const column = columnOf(uri);
  return column === undefined ? vscode.ViewColumn.Beside : column + 1;
}

export function registerBoard(context: vscode.ExtensionContext): Boards {
  const { extensionUri, subscriptions } = context;
  const storage: BoardStorage = {
    moves: new FileMemory(context, 'moves.v1:'),
    records: new BoardRecords(context.workspaceState),
  };
  const panels = new Set<BoardPanel>();
  const find = (test: (panel: BoardPanel) => boolean): BoardPanel | undefined => [...panels].find(test);

  function adopt(view: vscode.WebviewPanel, record: BoardRecord): BoardPanel {
    const panel = new BoardPanel(view, extensionUri, storage, record);
    panels.add(panel);
    view.onDidDispose(() => panels.delete(panel));
    return panel;
  }

  /** The board that a command from the palette means. */
  function current(): BoardPanel | undefined {
    const uri = vscode.window.activeTextEditor?.document.uri;
    const panel = find(({ view }) => view.active) ?? (uri && find((panel) => panel.shows(uri)));
    return panel ?? find(({ view }) => view.visible);
  }

  function open(command: BoardCommand, target?: unknown): void {
    const named = typeof target === 'string' ? vscode.Uri.parse(target) : target;
    // A board's own title bar names the board, and not a file.
    const isFile = named instanceof vscode.Uri && named.scheme !== 'webview-panel';
    const uri = isFile ? named : gameAtHand();
    const panel = (!isFile && find(({ view }) => view.active)) || (uri ? boardFor(uri) : current());
    if (!panel) return void vscode.window.showInformationMessage('Open a world file or a robot file first.');
    if (!panel.view.visible) {
      // Sharing a column with the text would hide it.
      const covers = panel.view.viewColumn === columnOf(uri);
      panel.view.reveal(covers ? columnBeside(uri) : undefined, true);
    }
    panel.command(command);
  }

  function boardFor(uri: vscode.Uri): BoardPanel {
    const panel = find((panel) => panel.shows(uri)) ?? find(({ locked }) => !locked);
    panel?.follow(uri);
    const beside = { viewColumn: columnBeside(uri), preserveFocus: true };
    return (
      panel ??
      adopt(
        vscode.window.createWebviewPanel(VIEW_TYPE, '', beside, PAGE_OPTIONS),
        storage.records.create(uri.toString()),
      )
    );
  }

  subscriptions.push(
    vscode.commands.registerCommand('gridworld.runSimulation', (target) => open('play', target)),
    vscode.commands.registerCommand('gridworld.openPreview', (target) => open('pause', target)),
    vscode.commands.registerCommand('gridworld.draw', (target) => open('draw', target)),
    vscode.commands.registerCommand('gridworld.toggleBoardLock', () => current()?.toggleLock()),
    vscode.commands.registerCommand('gridworld.exportBoard', () => {
      const panel = current();
      panel?.view.reveal(undefined, true);
      return panel ? panel.command('export') : open('export');
    }),
    vscode.window.onDidChangeActiveTextEditor(followActiveFile),
    // A text file is given its language a moment after it has opened.
    vscode.workspace.onDidOpenTextDocument(followActiveFile),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(view, bookmark: Bookmark | undefined) {
        const record = storage.records.recall(bookmark);
        if (record) adopt(view, record);
        else view.dispose();
        return Promise.resolve();
      },
    }),
  );

  function followActiveFile(): void {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !isGridworld(document) || find((panel) => panel.shows(document.uri))) return;
    const panel = find((panel) => panel.hasMovedTo(document.uri)) ?? find(({ locked }) => !locked);
    panel?.follow(document.uri);
  }

  return {
    moves: storage.moves,
    // A board's column is locked, so opening beside the code would squeeze in a third one.
    sideColumn: () => find(({ view }) => view.visible)?.view.viewColumn ?? vscode.ViewColumn.Beside,
  };
}
