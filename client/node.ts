import { type ExtensionContext, Uri } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { registerBoard } from './board';
import { registerLanguages } from './language';
import type { LanguageServer } from './language/server';
import { registerTesting } from './testing';
import { registerWalkthrough } from './walkthrough';

let server: LanguageServer | undefined;

export function activate(context: ExtensionContext): void {
  // From Node 22 on, this spares the server compiling its code at every start.
  const env = { NODE_COMPILE_CACHE: Uri.joinPath(context.globalStorageUri, 'compiled').fsPath };
  const program = {
    module: context.asAbsolutePath('dist/server.js'),
    transport: TransportKind.ipc,
    options: { env },
  };
  server = registerLanguages(context, (id, name, options) => new LanguageClient(id, name, program, options));
  registerTesting(context, registerBoard(context));
  registerWalkthrough(context);
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
