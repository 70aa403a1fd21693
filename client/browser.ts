import { commands, type ExtensionContext, Uri, workspace } from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import { registerBoard } from './board';
import { registerLanguages } from './language';
import { registerWalkthrough } from './walkthrough';

const CHECKER_FILES = ['requirements.browser.js', 'web-tree-sitter.wasm', 'tree-sitter-cpp.wasm'];

export function activate(context: ExtensionContext): void {
  let worker: Worker | undefined;
  const read = async (name: string): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist', name)));

  // A worker may not be started from the extension's own address, which is another origin's.
  async function startWorker(): Promise<MessageTransports> {
    const script = await read('server.browser.js');
    worker?.terminate();
    worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    // The host wraps `Worker` in such a way that the client would not recognise one.
    return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
  }

  registerLanguages(context, (id, name, options) => {
    const client = new LanguageClient(id, name, startWorker, options);
    client.onRequest('gridworld/checkerFiles', () => Promise.all(CHECKER_FILES.map(read)));
    return client;
  });
  registerBoard(context);
  registerWalkthrough(context);
  context.subscriptions.push({ dispose: () => worker?.terminate() });
  // Hides Test my solution, which needs a compiler.
  void commands.executeCommand('setContext', 'gridworld.inBrowser', true);
}
