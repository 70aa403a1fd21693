import * as vscode from 'vscode';
import type { FromBoard } from '../../media/protocol';

/** Loads the board's page into a panel. The page holds no text of the user's: that travels in messages. */
export function loadPage(
  panel: vscode.WebviewPanel,
  extensionUri: vscode.Uri,
  receive: (message: FromBoard) => unknown,
): void {
  const { webview } = panel;
  const dist = vscode.Uri.joinPath(extensionUri, 'dist');
  const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, name)).toString();
  const icon = (theme: string): vscode.Uri =>
    vscode.Uri.joinPath(extensionUri, `media/icons/board-${theme}.svg`);
  const own = webview.cspSource;

  const listener = webview.onDidReceiveMessage(async (message: FromBoard) => {
    try {
      await receive(message);
    } catch (error) {
      void vscode.window.showErrorMessage(error instanceof Error ? error.message : String(error));
    }
  });
  panel.onDidDispose(() => void listener.dispose());
  panel.iconPath = { light: icon('light'), dark: icon('dark') };
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; script-src ${own}; style-src ${own}; font-src ${own}; img-src data:; base-uri 'none'; form-action 'none'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Gridworld board</title>
        <link rel="stylesheet" href="${asset('board.css')}">
      </head>
      <body><script src="${asset('board.js')}"></script></body>
    </html>`;
}
