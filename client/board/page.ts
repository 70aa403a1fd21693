import * as vscode from 'vscode';
import type { FromBoard } from '../../media/protocol';

/** Given to a panel as it is made, since a later change makes VS Code set the page up twice. */
export const PAGE_OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

let html: Promise<string> | undefined;

/**
 * Loads the board's page into a panel, and says whether that is still in view.
 * The page holds no text of the user's: that travels in messages.
 */
export async function loadPage(
  panel: vscode.WebviewPanel,
  extensionUri: vscode.Uri,
  receive: (message: FromBoard) => unknown,
): Promise<boolean> {
  const { webview } = panel;
  const icon = (theme: string): vscode.Uri =>
    vscode.Uri.joinPath(extensionUri, `media/icons/board-${theme}.svg`);

  const listener = webview.onDidReceiveMessage(async (message: FromBoard) => {
    try {
      await receive(message);
    } catch (error) {
      void vscode.window.showErrorMessage(error instanceof Error ? error.message : String(error));
    }
  });
  let isOpen = true;
  panel.onDidDispose(() => {
    isOpen = false;
    listener.dispose();
  });
  panel.iconPath = { light: icon('light'), dark: icon('dark') };
  webview.options = PAGE_OPTIONS;
  const page = await (html ??= assemblePage(extensionUri));
  if (isOpen) webview.html = page;
  return isOpen && panel.visible;
}

/** Everything is inline: each file that a page fetches takes a slow trip through the editor. */
async function assemblePage(extensionUri: vscode.Uri): Promise<string> {
  const read = async (name: string): Promise<string> =>
    new TextDecoder().decode(
      await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', name)),
    );
  const [style, script] = await Promise.all([read('board.css'), read('board.js')]);
  const nonce = crypto.randomUUID();
  return `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; img-src data:; base-uri 'none'; form-action 'none'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Gridworld board</title>
        <style nonce="${nonce}">${style}</style>
      </head>
      <body><script nonce="${nonce}">${script}</script></body>
    </html>`;
}
