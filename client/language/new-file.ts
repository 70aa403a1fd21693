import { commands, SnippetString, ViewColumn, window, workspace, type ExtensionContext } from 'vscode';
import robotSnippets from '../../syntaxes/robot.snippets.json';
import worldSnippets from '../../syntaxes/world.snippets.json';
import { LANGUAGE_IDS } from './ids';

/** The entries of File > New File. Each opens a game that already plays, with its numbers ready to change. */
export function registerNewFiles(context: ExtensionContext): void {
  context.subscriptions.push(
    commands.registerCommand('gridworld.newWorld', (place) =>
      openUntitled(LANGUAGE_IDS.world, worldSnippets['New world'].body, place),
    ),
    commands.registerCommand('gridworld.newRobot', (place) =>
      openUntitled(LANGUAGE_IDS.robot, robotSnippets['New robot map'].body, place),
    ),
  );
}

/** The walkthrough asks for `beside`. VS Code's own `toSide:` links race with the command that they run. */
async function openUntitled(language: string, template: readonly string[], place: unknown): Promise<void> {
  const column = place === 'beside' ? ViewColumn.Beside : undefined;
  const editor = await window.showTextDocument(await workspace.openTextDocument({ language }), column);
  await editor.insertSnippet(new SnippetString(template.join('\n')));
}
