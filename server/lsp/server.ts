import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  DidChangeConfigurationNotification,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { type Configuration, settingsFrom } from '../core/settings';
import { codeActions } from './code-actions';
import { codeLenses } from './code-lenses';
import { completions } from './completion';
import { foldingRanges } from './folding';
import { formattingEdits } from './formatting';
import { hover } from './hover';
import { inlayHints } from './inlay-hints';
import { outline } from './outline';
import type { Source } from './source';
import { Workspace } from './workspace';

const SECTION = 'gridworld';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.SourceFixAll] },
  codeLensProvider: {},
  completionProvider: { triggerCharacters: [' '] },
  documentFormattingProvider: true,
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  hoverProvider: true,
  inlayHintProvider: true,
};

export function serve(connection: Connection): void {
  const workspace = new Workspace(connection);
  let client: ClientCapabilities = {};

  /** Asks the client for the settings if it can be asked, and otherwise takes what it has sent. */
  async function configure(sent: unknown): Promise<void> {
    const asked: unknown =
      client.workspace?.configuration &&
      (await connection.workspace.getConfiguration(SECTION).catch(() => undefined));
    workspace.configure(settingsFrom((asked || sent) as Configuration | undefined));
  }

  connection.onInitialize(({ capabilities, initializationOptions }) => {
    client = capabilities;
    connection.onInitialized(() => {
      if (client.workspace?.didChangeConfiguration?.dynamicRegistration) {
        connection.client
          .register(DidChangeConfigurationNotification.type, { section: SECTION })
          .catch(() => undefined);
      }
      void configure(initializationOptions);
    });
    return { capabilities: CAPABILITIES, serverInfo: { name: 'gridworld' } };
  });

  connection.onDidChangeConfiguration(({ settings }) => {
    void configure((settings as Record<string, unknown> | null)?.[SECTION]).then(() =>
      Promise.allSettled([
        client.workspace?.inlayHint?.refreshSupport && connection.languages.inlayHint.refresh(),
        client.workspace?.codeLens?.refreshSupport && connection.sendRequest('workspace/codeLens/refresh'),
      ]),
    );
  });

  function answer<Params extends { textDocument: TextDocumentIdentifier }, Result>(
    feature: (source: Source, params: Params) => Result,
  ): (params: Params) => Result | null {
    return (params) => {
      const source = workspace.source(params.textDocument.uri);
      return source ? feature(source, params) : null;
    };
  }

  connection.onCodeAction(answer(codeActions));
  connection.onCodeLens(answer(codeLenses));
  connection.onCompletion(answer((source, params) => completions(source, params, client)));
  connection.onDocumentFormatting(answer(formattingEdits));
  connection.onDocumentSymbol(answer(outline));
  connection.onFoldingRanges(answer(foldingRanges));
  connection.onHover(answer(hover));
  connection.languages.inlayHint.on(answer(inlayHints));
  connection.listen();
}
