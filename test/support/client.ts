import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createProtocolConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-languageserver/node';
import { root } from './fixture';

export const cli = join(root, 'dist', 'cli.js');

/** All that the server asks of an editor, as VS Code declares it. */
export const FULL_CLIENT = {
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } }, isPreferredSupport: true },
    completion: { completionItem: { snippetSupport: true, documentationFormat: ['markdown'] } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true, symbolKind: { valueSet: [19, 24] } },
    hover: { contentFormat: ['markdown'] },
    publishDiagnostics: { relatedInformation: true, tagSupport: { valueSet: [1] } },
  },
  experimental: {
    commands: ['gridworld.runSimulation', 'gridworld.openPreview', 'editor.action.triggerSuggest'],
  },
};

/** A language server in its own process, spoken to through the real protocol. */
export async function startServer({
  args = [cli, 'lsp', '--stdio'],
  env = {},
  capabilities = FULL_CLIENT as object,
  initializationOptions = undefined,
  configuration = (): unknown => ({}),
} = {}) {
  const isIpc = args.includes('--node-ipc');
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'inherit', isIpc ? 'ipc' : 'ignore'],
  });
  const connection = isIpc
    ? createProtocolConnection(new IPCMessageReader(child), new IPCMessageWriter(child))
    : createProtocolConnection(child.stdout, child.stdin);
  const versions = new Map<string, number>();
  const waiting = new Map<string, (diagnostics) => void>();

  connection.onNotification('textDocument/publishDiagnostics', ({ uri, version, diagnostics }) => {
    if (version === versions.get(uri)) waiting.get(uri)?.(diagnostics);
  });
  connection.onRequest('workspace/configuration', () => [configuration()]);
  connection.listen();
  const initialized = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: null,
    capabilities,
    initializationOptions,
  });
  await connection.sendNotification('initialized', {});

  const nextDiagnostics = (uri: string) => new Promise((resolve) => waiting.set(uri, resolve));
  const notify = (method: string, uri: string, params: object) => {
    const published = nextDiagnostics(uri);
    void connection.sendNotification(`textDocument/${method}`, params);
    return published;
  };

  return {
    pid: child.pid,
    connection,
    initialized,
    nextDiagnostics,
    /** Resolves to the parameters of the server's next notification or request of this kind. */
    next: (method: string) =>
      new Promise((resolve) => {
        connection.onNotification(method, resolve);
        connection.onRequest(method, (params) => (resolve(params), { applied: true }));
      }),
    /** Each of these three resolves to the diagnostics that follow. */
    open(uri: string, text: string, languageId = 'plaintext') {
      versions.set(uri, 1);
      return notify('didOpen', uri, { textDocument: { uri, languageId, version: 1, text } });
    },
    change(uri: string, ...contentChanges: object[]) {
      const version = versions.get(uri) + 1;
      versions.set(uri, version);
      return notify('didChange', uri, { textDocument: { uri, version }, contentChanges });
    },
    close(uri: string) {
      versions.delete(uri);
      return notify('didClose', uri, { textDocument: { uri } });
    },
    ask: (method: string, uri: string, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }),
    /** Resolves to the exit code. */
    async stop() {
      const exited = new Promise((resolve) => child.on('exit', resolve));
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      connection.dispose();
      return exited;
    },
  };
}
