import {
  type ClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  type CompletionParams,
  CompletionTriggerKind,
  InsertTextFormat,
  MarkupKind,
} from 'vscode-languageserver';
import { COMPASS } from '../core/compass';
import { lineEnd } from '../core/lines';
import type { Keyword } from '../core/scanner';
import { expectedAt, wordAt } from './completion-context';
import { KEYWORD_RULES, usageOf } from './keyword-rules';
import { rangeOf, type Source } from './source';

const ANGLES = [45, 90, 135, 180, -45, -90, -135];

interface Offer extends CompletionItem {
  readonly snippet?: string;
}

export function completions(
  { document, game }: Source,
  { position, context }: CompletionParams,
  client: ClientCapabilities,
): CompletionItem[] {
  if (game.kind === 'none') return [];
  const word = wordAt(game.text, document.offsetAt(position));
  const expected = expectedAt(game, word);

  let offers: Offer[];
  if (expected === 'direction')
    offers = COMPASS.map(({ name, way, arrow }) => value(name.toUpperCase(), `${arrow} ${way}`));
  else if (expected === 'angle')
    offers = ANGLES.map((angle) => value(String(angle), angle > 0 ? 'clockwise' : 'counter-clockwise'));
  // A space opens the list for an argument only: after a finished entry, Enter must still start a new line.
  else
    offers =
      context?.triggerKind === CompletionTriggerKind.TriggerCharacter ? [] : expected.map(keywordOffer);

  const endsLine = game.text.slice(word.end, lineEnd(game.text, word.end)).trim() === '';
  const usesSnippets = endsLine && client.textDocument?.completion?.completionItem?.snippetSupport;
  const range = rangeOf(document, word);
  return offers.map(({ snippet, ...item }, index) => {
    const newText = (usesSnippets && snippet) || item.label;
    const insertTextFormat = newText === item.label ? InsertTextFormat.PlainText : InsertTextFormat.Snippet;
    return { ...item, sortText: String(index), insertTextFormat, textEdit: { range, newText } };
  });
}

function value(label: string, detail: string): Offer {
  return { label, detail, kind: CompletionItemKind.EnumMember };
}

function keywordOffer(keyword: Keyword): Offer {
  const { parameters, rule } = KEYWORD_RULES[keyword];
  const choices: Record<string, string[] | number[]> = {
    direction: COMPASS.map(({ name }) => name.toUpperCase()),
    degrees: ANGLES,
  };
  const placeholders = parameters.map((name, index) =>
    name in choices ? `\${${index + 1}|${choices[name].join(',')}|}` : `\${${index + 1}:${name}}`,
  );
  return {
    label: keyword,
    kind: CompletionItemKind.Keyword,
    detail: usageOf(keyword),
    documentation: { kind: MarkupKind.Markdown, value: rule },
    snippet: [keyword, ...placeholders].join(' '),
  };
}
