import * as vscode from 'vscode';
import { renamed } from './followed-file';

const PREFIX = 'moves.v1:';

/** The moves played on each interactive map. They belong to the file, and outlive any board. */
export class PlayedMoves {
  private readonly state: vscode.Memento;

  constructor({ workspaceState, subscriptions }: vscode.ExtensionContext) {
    this.state = workspaceState;
    subscriptions.push(
      vscode.workspace.onDidRenameFiles((event) => {
        for (const key of workspaceState.keys().filter((key) => key.startsWith(PREFIX))) {
          const from = vscode.Uri.parse(key.slice(PREFIX.length));
          const to = renamed(from, event);
          if (to) this.carry(from, to);
        }
      }),
      // A new document takes over the name Untitled-1 from one that was thrown away.
      vscode.workspace.onDidOpenTextDocument((document) => {
        if (document.isUntitled && document.getText() === '') this.keep(document.uri, []);
      }),
    );
  }

  on(uri: vscode.Uri): readonly string[] {
    return this.state.get(PREFIX + uri.toString(), []);
  }

  keep(uri: vscode.Uri, moves: readonly string[]): void {
    void this.state.update(PREFIX + uri.toString(), moves.length > 0 ? moves : undefined);
  }

  /** A board and the editor both report a rename, so the second call finds nothing to carry. */
  carry(from: vscode.Uri, to: vscode.Uri): void {
    const moves = this.on(from);
    if (moves.length === 0) return;
    this.keep(from, []);
    this.keep(to, moves);
  }
}
