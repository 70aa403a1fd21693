import {
  commands,
  type Event,
  languages,
  Range,
  type TextDocument,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from 'vscode';

export async function openFile(name: string, content: string | Uint8Array) {
  const uri = Uri.joinPath(workspace.workspaceFolders![0].uri, name);
  await workspace.fs.writeFile(uri, Buffer.from(content));
  return (await window.showTextDocument(uri)).document;
}

export async function openUntitled(content: string, language = 'plaintext') {
  const { document } = await window.showTextDocument(await workspace.openTextDocument({ content, language }));
  // Under a name that was closed just now, VS Code may restore the backup of the earlier text. The next name is free.
  return document.getText() === content ? document : openUntitled(content, language);
}

export async function replaceText(document: TextDocument, text: string) {
  const edit = new WorkspaceEdit();
  edit.replace(document.uri, new Range(0, 0, document.lineCount, 0), text);
  await workspace.applyEdit(edit);
}

export async function closeAll() {
  while (window.tabGroups.activeTabGroup.activeTab) {
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
}

/** Resolves once `holds` is true: now, or after one of the events. */
export function until(event: Event<unknown>, holds: () => boolean) {
  return new Promise<void>((resolve) => {
    const check = () => {
      if (!holds()) return;
      listener.dispose();
      resolve();
    };
    const listener = event(check);
    check();
  });
}

export function untilLanguage(document: TextDocument, language: string) {
  return until(workspace.onDidOpenTextDocument, () => document.languageId === language);
}

export async function untilProblems(uri: Uri, count: number) {
  await until(languages.onDidChangeDiagnostics, () => languages.getDiagnostics(uri).length === count);
  return languages.getDiagnostics(uri);
}

/** Runs `body` with a user setting changed. */
export async function withSetting(name: string, value: unknown, body: () => Promise<void>) {
  await workspace.getConfiguration().update(name, value, true);
  try {
    await body();
  } finally {
    await workspace.getConfiguration().update(name, undefined, true);
  }
}
