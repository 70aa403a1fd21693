import { clientOf } from './client';
import { codeActions } from './code-actions';
import { codeLenses } from './code-lenses';
import { COMMANDS, serveCommands, tell } from './commands';
import { completions } from './completion';
import { followSettings } from './configuration';
import { foldingRanges } from './folding';
import { formattingEdits } from './formatting';
import type { Host } from './host';
import { hover } from './hover';
import { inlayHints } from './inlay-hints';
import { outline } from './outline';
import {
  CodeActionKind,
  type Connection,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
} from './protocol';
import { Requirements } from './requirements';
import type { Source } from './source';
import { Workspace } from './workspace';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.SourceFixAll] },
  codeLensProvider: {},
  completionProvider: { triggerCharacters: [' ', '-'] },
  documentFormattingProvider: true,
  documentSymbolProvider: true,
  executeCommandProvider: { commands: Object.values(COMMANDS) },
  foldingRangeProvider: true,
  hoverProvider: true,
  inlayHintProvider: true,
};

export function serve(connection: Connection, host: Host): void {
  const requirements = new Requirements(connection, host);
  const workspace = new Workspace(connection, requirements);

  connection.onInitialize(({ capabilities, initializationOptions }) => {
    workspace.client = requirements.client = clientOf(capabilities);
    connection.onInitialized(() =>
      followSettings(connection, capabilities, initializationOptions, (settings, checksRequirements) => {
        workspace.configure(settings);
        requirements.configure(checksRequirements);
      }),
    );
    return { capabilities: CAPABILITIES, serverInfo: { name: 'gridworld' } };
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
  connection.onCompletion(answer(completions));
  connection.onDocumentFormatting(
    answer((source) => formattingEdits(source, (message) => tell(connection, message))),
  );
  connection.onDocumentSymbol(answer(outline));
  connection.onFoldingRanges(answer(foldingRanges));
  connection.onHover(answer(hover));
  connection.languages.inlayHint.on(answer(inlayHints));
  serveCommands(connection);
  connection.listen();
}
