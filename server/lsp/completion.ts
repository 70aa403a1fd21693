import {
  type ClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  type CompletionParams,
  CompletionTriggerKind,
  InsertTextFormat,
  MarkupKind,
} from 'vscode-languageserver';
import { COMPASS, type Facing } from '../core/compass';
import type { Game } from '../core/game';
import { countWhile, lineEnd } from '../core/lines';
import { ROBOT_RULES } from '../core/robot/rules';
import type { Keyword } from '../core/scanner';
import { type Expected, expectedAt, wordAt } from './completion-context';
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
  // A space opens the list for an argument only: after a finished entry, Enter must still start a new line.
  if (typeof expected !== 'string' && context?.triggerKind === CompletionTriggerKind.TriggerCharacter)
    return [];
  const offers = offersFor(expected, game, word.start);

  const endsLine = game.text.slice(word.end, lineEnd(game.text, word.end)).trim() === '';
  const usesSnippets = endsLine && client.textDocument?.completion?.completionItem?.snippetSupport;
  const range = rangeOf(document, word);
  return offers.map(({ snippet, ...item }, index) => {
    const newText = (usesSnippets && snippet) || item.label;
    const insertTextFormat = newText === item.label ? InsertTextFormat.PlainText : InsertTextFormat.Snippet;
    return { ...item, sortText: String(index), insertTextFormat, textEdit: { range, newText } };
  });
}

function offersFor(expected: Expected, game: Game, offset: number): Offer[] {
  if (expected === 'direction')
    return COMPASS.map(({ name, way, arrow }) => value(name.toUpperCase(), `${arrow} ${way}`));
  if (expected !== 'angle') return expected.map(keywordOffer);

  const facing = facingBefore(game, offset);
  return ANGLES.map((angle) => {
    const turned = facing === undefined ? undefined : ROBOT_RULES.turn(facing, angle);
    const result = turned === undefined ? '' : `, to face ${COMPASS[turned].name}`;
    return value(String(angle), `${angle > 0 ? 'clockwise' : 'counter-clockwise'}${result}`);
  });
}

/** Which way the robot faces as it comes to the command being typed, if it gets that far. */
function facingBefore(game: Game, offset: number): Facing | undefined {
  if (game.kind !== 'robot' || !game.replay) return undefined;
  const step = countWhile(game.file.commands, ({ start }) => start < offset);
  return step >= 1 && step <= game.replay.lastStep ? game.replay.stepAt(step - 1).facing : undefined;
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
