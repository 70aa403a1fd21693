import type { Game } from '../core/game';
import { lineStart } from '../core/lines';
import { Scanner } from '../core/scanner';
import type { Settings } from '../core/settings';
import { touches } from '../core/text';
import { hoverRobotFile } from './hover-robot';
import { hoverWorld } from './hover-world';
import { KEYWORD_RULES, usageOf } from './keyword-rules';
import { escapeMarkdown, type Explanation, markup } from './markup';
import type { Hover, TextDocumentPositionParams } from './protocol';
import { rangeOf, type Source } from './source';

export function hover(
  { document, game, settings, client }: Source,
  { position }: TextDocumentPositionParams,
): Hover | null {
  if (game.kind === 'none') return null;
  const offset = document.offsetAt(position);
  if (offset < game.file.header.start) return null;

  const cause = client.relatedInformation ? undefined : hoverCause(game, offset);
  const story = game.kind === 'world' ? hoverWorld(game, offset) : hoverRobotFile(game, offset, settings);
  const rule = hoverKeyword(
    new Scanner(game.text, game.kind, undefined, lineStart(game.text, offset)),
    offset,
    settings,
  );
  const parts = [cause, story, rule].flatMap((part) => part ?? []);
  if (parts.length === 0) return null;

  const markdown = parts.map((part) => part.markdown).join('\n\n---\n\n');
  return { contents: markup(markdown, client.markdownInHovers), range: rangeOf(document, parts[0]) };
}

/** For an editor that cannot show a problem's cause below its message. */
function hoverCause({ problems }: Game, offset: number): Explanation | undefined {
  const problem = problems.find((candidate) => candidate.cause && touches(candidate, offset));
  return problem?.cause && { ...problem, markdown: `**Cause:** ${escapeMarkdown(problem.cause.message)}` };
}

function hoverKeyword(scanner: Scanner, offset: number, settings: Settings): Explanation | undefined {
  while (scanner.end < offset) scanner.advance();
  const { keyword } = scanner;
  if (!keyword || !touches(scanner, offset)) return undefined;
  return {
    ...scanner.span(),
    markdown: `\`${usageOf(keyword, settings)}\`\n\n${KEYWORD_RULES[keyword].rule}`,
  };
}
