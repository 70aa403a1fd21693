import { type DocumentSymbol, type SymbolInformation, SymbolKind } from './protocol';
import { type Section, sectionsOf } from './sections';
import { rangeOf, type Source } from './source';

const KINDS: Record<Section['role'], SymbolKind> = {
  header: SymbolKind.Constant,
  actor: SymbolKind.Object,
  group: SymbolKind.Array,
  command: SymbolKind.Event,
};

export function outline({ document, game, client }: Source): DocumentSymbol[] | SymbolInformation[] {
  const kindOf = ({ role }: Section): SymbolKind =>
    client.knowsSymbolKind(KINDS[role]) ? KINDS[role] : SymbolKind.Variable;
  const nested = (section: Section): DocumentSymbol => {
    const { name, detail, children } = section;
    const range = rangeOf(document, section);
    return {
      name,
      detail,
      kind: kindOf(section),
      range,
      selectionRange: range,
      children: children?.map(nested),
    };
  };
  const flat = (section: Section, containerName?: string): SymbolInformation[] => {
    const { name, children = [] } = section;
    const location = { uri: document.uri, range: rangeOf(document, section) };
    return [
      { name, kind: kindOf(section), location, containerName },
      ...children.flatMap((child) => flat(child, name)),
    ];
  };
  const sections = sectionsOf(game);
  return client.nestedSymbols ? sections.map(nested) : sections.flatMap((section) => flat(section));
}
