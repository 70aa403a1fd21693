import type { FoldingRange } from './protocol';
import { sectionsOf } from './sections';
import { rangeOf, type Source } from './source';

export function foldingRanges({ document, game, client }: Source): FoldingRange[] {
  return sectionsOf(game)
    .map((section) => rangeOf(document, section))
    .filter(({ start, end }) => start.line < end.line)
    .slice(0, client.mostFoldingRanges)
    .map(({ start, end }) => ({ startLine: start.line, endLine: end.line }));
}
