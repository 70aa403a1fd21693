import { type Disposable, FileType, languages, type TextDocument, Uri, workspace } from 'vscode';
import {
  type BaseLanguageClient,
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  TextDocumentSyncKind,
} from 'vscode-languageclient';
import { decodeSource, mayBelong, pathsAround } from '../../server/requirements';

/** The C/C++ extension may give a header the language C. */
const CPP = [{ language: 'cpp' }, { language: 'c', pattern: '**/*.h' }];
/** A file that is being typed is looked at again in a pause, so that unrelated typing costs nothing. */
const PAUSE_MS = 300;

/** Calls `found` once, when an open C++ file may belong to a solution. */
export function watchForSolution(found: () => void): Disposable {
  const listings = new Map<string, Promise<string[]>>();
  let pause: ReturnType<typeof setTimeout> | undefined;
  let isWatching = true;

  async function look(document: TextDocument): Promise<void> {
    if (!isCpp(document) || !workspace.getConfiguration('gridworld').get('checkRequirements')) return;
    const { uri } = document;
    const paths = await pathsAround(uri.path, (path) => {
      const folder = uri.with({ path });
      const names = listings.get(folder.toString()) ?? namesIn(folder).catch(() => []);
      listings.set(folder.toString(), names);
      return names;
    });
    if (!isWatching || !mayBelong({ path: uri.path, text: document.getText() }, paths)) return;
    dispose();
    found();
  }

  const lookAtAll = (): void => workspace.textDocuments.forEach((document) => void look(document));
  const listeners = [
    workspace.onDidOpenTextDocument((document) => {
      listings.clear();
      void look(document);
    }),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (!isCpp(document)) return;
      clearTimeout(pause);
      pause = setTimeout(() => void look(document), PAUSE_MS);
    }),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('gridworld.checkRequirements')) lookAtAll();
    }),
  ];
  function dispose(): void {
    isWatching = false;
    clearTimeout(pause);
    for (const listener of listeners) listener.dispose();
  }
  lookAtAll();
  return { dispose };
}

/** Sends the server the text of C++ documents. They stay out of the client's selector, which would add our features. */
export function syncCpp(client: BaseLanguageClient): void {
  const registration = {
    id: 'cpp',
    registerOptions: { documentSelector: CPP, syncKind: TextDocumentSyncKind.Incremental },
  } as const;
  client.getFeature(DidOpenTextDocumentNotification.method).register(registration);
  client.getFeature(DidChangeTextDocumentNotification.method).register(registration);
  client.getFeature(DidCloseTextDocumentNotification.method).register(registration);
}

/** The server reads a solution's other files through the editor, which also reaches virtual workspaces. */
export function serveFiles(client: BaseLanguageClient): void {
  client.onRequest('gridworld/listFolder', ({ uri }: { uri: string }) => namesIn(Uri.parse(uri)));
  client.onRequest('gridworld/readFile', async ({ uri }: { uri: string }) =>
    decodeSource(await workspace.fs.readFile(Uri.parse(uri))),
  );
}

function isCpp(document: TextDocument): boolean {
  return languages.match(CPP, document) > 0;
}

async function namesIn(folder: Uri): Promise<string[]> {
  if (workspace.fs.isWritableFileSystem(folder.scheme) === undefined) return [];
  const entries = await workspace.fs.readDirectory(folder);
  return entries.filter(([, type]) => type !== FileType.Unknown).map(([name]) => name);
}
