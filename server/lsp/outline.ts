import { type DocumentSymbol, SymbolKind } from 'vscode-languageserver';
import { type Section, sectionsOf } from './sections';
import { rangeOf, type Source } from './source';

const KINDS: Record<Section['role'], SymbolKind> = {
  header: SymbolKind.Constant,
  actor: SymbolKind.Object,
  group: SymbolKind.Array,
  command: SymbolKind.Event,
};

export function outline({ document, game }: Source): DocumentSymbol[] {
  const symbolOf = (section: Section): DocumentSymbol => {
    const { name, detail, role, children } = section;
    const range = rangeOf(document, section);
    return {
      name,
      detail,
      kind: KINDS[role],
      range,
      selectionRange: range,
      children: children?.map(symbolOf),
    };
  };
  return sectionsOf(game).map(symbolOf);
}
