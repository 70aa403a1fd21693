// The bundler copies all of the package's exports for each file that imports a value from it, at every start.
export type * from 'vscode-languageserver';
export {
  CodeActionKind,
  CodeActionTriggerKind,
  CompletionItemKind,
  CompletionTriggerKind,
  DiagnosticSeverity,
  DiagnosticTag,
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  InlayHintKind,
  InsertTextFormat,
  MarkupKind,
  MessageType,
  ShowMessageNotification,
  SymbolKind,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
