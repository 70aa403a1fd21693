import { commands, SnippetString, window, workspace, type ExtensionContext } from 'vscode';
import robotSnippets from '../../syntaxes/robot.snippets.json';
import worldSnippets from '../../syntaxes/world.snippets.json';
import { LANGUAGE_IDS } from './ids';

/** The entries of File > New File. Each opens a game that already plays, with its numbers ready to change. */
export function registerNewFiles(context: ExtensionContext): void {
  context.subscriptions.push(
    commands.registerCommand('gridworld.newWorld', () =>
      openUntitled(LANGUAGE_IDS.world, worldSnippets['New world'].body),
    ),
    commands.registerCommand('gridworld.newRobot', () =>
      openUntitled(LANGUAGE_IDS.robot, robotSnippets['New robot map'].body),
    ),
  );
}

async function openUntitled(language: string, template: readonly string[]): Promise<void> {
  const editor = await window.showTextDocument(await workspace.openTextDocument({ language }));
  await editor.insertSnippet(new SnippetString(template.join('\n')));
}
