import { type Connection, MessageType, ShowMessageNotification, type WorkspaceEdit } from './protocol';

/** The server's own commands, which work in any editor. */
export const COMMANDS = { applyFix: 'gridworld.applyFix', showOutcome: 'gridworld.showOutcome' } as const;

export function serveCommands(connection: Connection): void {
  connection.onExecuteCommand(async ({ command, arguments: [argument] = [] }) => {
    if (command === COMMANDS.applyFix) await connection.workspace.applyEdit(argument as WorkspaceEdit);
    else if (command === COMMANDS.showOutcome) tell(connection, String(argument));
    return null;
  });
}

/** VS Code makes links of a message's brackets, so a message never quotes the file. */
export function tell(connection: Connection, message: string): void {
  void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
}
