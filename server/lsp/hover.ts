import { type Hover, MarkupKind, type TextDocumentPositionParams } from 'vscode-languageserver';
import { lineStart } from '../core/lines';
import { Scanner } from '../core/scanner';
import { type Span, touches } from '../core/text';
import { hoverRobotFile } from './hover-robot';
import { hoverWorld } from './hover-world';
import { KEYWORD_RULES, usageOf } from './keyword-rules';
import { rangeOf, type Source } from './source';

/** Markdown about a span. It is made of our own words and numbers, never of the file's text. */
export interface Explanation extends Span {
  readonly markdown: string;
}

export function hover({ document, game }: Source, { position }: TextDocumentPositionParams): Hover | null {
  if (game.kind === 'none') return null;
  const offset = document.offsetAt(position);
  if (offset < game.file.header.start) return null;

  const story = game.kind === 'world' ? hoverWorld(game, offset) : hoverRobotFile(game, offset);
  const rule = hoverKeyword(
    new Scanner(game.text, game.kind, undefined, lineStart(game.text, offset)),
    offset,
  );
  const parts = [story, rule].flatMap((part) => part ?? []);
  if (parts.length === 0) return null;

  const value = parts.map(({ markdown }) => markdown).join('\n\n---\n\n');
  return { contents: { kind: MarkupKind.Markdown, value }, range: rangeOf(document, parts[0]) };
}

function hoverKeyword(scanner: Scanner, offset: number): Explanation | undefined {
  while (scanner.end < offset) scanner.advance();
  const { keyword } = scanner;
  if (!keyword || !touches(scanner, offset)) return undefined;
  return { ...scanner.span(), markdown: `\`${usageOf(keyword)}\`\n\n${KEYWORD_RULES[keyword].rule}` };
}
