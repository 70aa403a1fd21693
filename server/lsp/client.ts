import { type ClientCapabilities, DiagnosticTag, MarkupKind, SymbolKind } from './protocol';

/** What the editor has said that it can do. It is sent nothing else. */
export interface Client {
  readonly codeActionLiterals: boolean;
  readonly preferredActions: boolean;
  readonly applyEdit: boolean;
  readonly snippets: boolean;
  readonly markdownInCompletions: boolean;
  readonly markdownInHovers: boolean;
  readonly relatedInformation: boolean;
  readonly greyedOutText: boolean;
  readonly nestedSymbols: boolean;
  readonly mostFoldingRanges: number;
  readonly watchesFiles: boolean;
  /** It answers `gridworld/listFolder` and `gridworld/readFile`, and says so in `experimental.readsFiles`. */
  readonly readsFiles: boolean;
  readonly knowsSymbolKind: (kind: SymbolKind) => boolean;
  /** The protocol has no list of an editor's own commands, so our client sends `experimental.commands`. */
  readonly hasCommand: (command: string) => boolean;
}

export function clientOf({ textDocument = {}, workspace, experimental }: ClientCapabilities): Client {
  const { codeAction, completion, documentSymbol, foldingRange, hover, publishDiagnostics } = textDocument;
  const { commands, readsFiles } = (experimental ?? {}) as { commands?: unknown; readsFiles?: unknown };
  return {
    codeActionLiterals: !!codeAction?.codeActionLiteralSupport,
    preferredActions: !!codeAction?.isPreferredSupport,
    applyEdit: !!workspace?.applyEdit,
    snippets: !!completion?.completionItem?.snippetSupport,
    markdownInCompletions: !!completion?.completionItem?.documentationFormat?.includes(MarkupKind.Markdown),
    markdownInHovers: !!hover?.contentFormat?.includes(MarkupKind.Markdown),
    relatedInformation: !!publishDiagnostics?.relatedInformation,
    greyedOutText: !!publishDiagnostics?.tagSupport?.valueSet?.includes(DiagnosticTag.Unnecessary),
    nestedSymbols: !!documentSymbol?.hierarchicalDocumentSymbolSupport,
    mostFoldingRanges: foldingRange?.rangeLimit ?? Infinity,
    watchesFiles: !!workspace?.didChangeWatchedFiles?.dynamicRegistration,
    readsFiles: readsFiles === true,
    knowsSymbolKind: (kind) =>
      kind <= SymbolKind.Array || !!documentSymbol?.symbolKind?.valueSet?.includes(kind),
    hasCommand: (command) => Array.isArray(commands) && commands.includes(command),
  };
}
