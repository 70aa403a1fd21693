import {
  commands,
  type ExtensionContext,
  languages,
  SnippetString,
  Uri,
  ViewColumn,
  window,
  workspace,
} from 'vscode';
import type { Kind } from '../../server/core/scanner';
import robotSnippets from '../../syntaxes/robot.snippets.json';
import worldSnippets from '../../syntaxes/world.snippets.json';
import { LANGUAGE_IDS } from './ids';

const NEW_FILES = {
  world: { stem: 'rabbit', template: worldSnippets['New world'].body },
  robot: { stem: 'map', template: robotSnippets['New robot map'].body },
};

/** The entries of File > New File. Each opens a game that already plays, with its numbers ready to change. */
export function registerNewFiles(context: ExtensionContext): void {
  context.subscriptions.push(
    commands.registerCommand('gridworld.newWorld', (place) => openNew('world', place)),
    commands.registerCommand('gridworld.newRobot', (place) => openNew('robot', place)),
  );
}

/** The walkthrough asks for `beside`. VS Code's own `toSide:` links race with the command that they run. */
async function openNew(kind: Kind, place: unknown): Promise<void> {
  const path = await pathFor(kind);
  if (!path) return;
  // An untitled document without a path would be named after its first line, "ROWS 8".
  const document = await workspace.openTextDocument(path.with({ scheme: 'untitled' }));
  await languages.setTextDocumentLanguage(document, LANGUAGE_IDS[kind]);
  const editor = await window.showTextDocument(document, place === 'beside' ? ViewColumn.Beside : undefined);
  await editor.insertSnippet(new SnippetString(NEW_FILES[kind].template.join('\n')));
}

/** A free name in the workspace folder. Without a folder, the user is asked. */
async function pathFor(kind: Kind): Promise<Uri | undefined> {
  const active = window.activeTextEditor?.document.uri;
  const folder = ((active && workspace.getWorkspaceFolder(active)) ?? workspace.workspaceFolders?.[0])?.uri;
  if (!folder)
    return window.showSaveDialog({ title: `Name the new ${kind} file`, filters: { Gridworld: [kind] } });

  const saved = (await workspace.fs.readDirectory(folder)).map(([name]) => name);
  const unsaved = workspace.textDocuments.map(({ uri }) => uri.path.slice(folder.path.length + 1));
  const taken = new Set([...saved, ...unsaved].map((name) => name.toLowerCase()));
  for (let number = 1; ; number++) {
    const name = `${NEW_FILES[kind].stem}${number}.${kind}`;
    if (!taken.has(name)) return Uri.joinPath(folder, name);
  }
}
