import robotSnippets from '../../syntaxes/robot.snippets.json';
import worldSnippets from '../../syntaxes/world.snippets.json';
import { COMPASS, directionWord, type Facing, spellingOf } from '../core/compass';
import type { Game } from '../core/game';
import { countWhile, lineEnd } from '../core/lines';
import { ROBOT_RULES } from '../core/robot/rules';
import type { Keyword, Kind } from '../core/scanner';
import { type Span, textOf } from '../core/text';
import { type Expected, expectedAt, wordAt } from './completion-context';
import { KEYWORD_RULES, parametersOf, usageOf } from './keyword-rules';
import { markup } from './markup';
import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type CompletionParams,
  CompletionTriggerKind,
  InsertTextFormat,
} from './protocol';
import { rangeOf, type Source } from './source';

const ANGLES = [45, 90, 135, 180, 225, 270, 315, 360, -45, -90, -135, -180, -225, -270, -315];
const OPEN_LIST = 'editor.action.triggerSuggest';

const TEMPLATES: Record<Kind, Record<string, { description: string; body: string[] }>> = {
  world: { world: worldSnippets['New world'] },
  robot: { scripted: robotSnippets['New robot map'], playable: robotSnippets['New interactive map'] },
};

interface Offer extends CompletionItem {
  /** What it types where nothing follows on the line. */
  readonly snippet?: string;
}

export function completions(source: Source, { position, context }: CompletionParams): CompletionList | null {
  const { document, game, client } = source;
  if (game.kind === 'none') return null;
  const word = wordAt(game.text, document.offsetAt(position));
  const expected = expectedAt(game, word);
  const isArgument = typeof expected === 'string';
  // A space opens the list for an argument only: after a finished entry, Enter must still start a new line.
  if (!isArgument && context?.triggerKind === CompletionTriggerKind.TriggerCharacter) return null;

  const endsLine = game.text.slice(word.end, lineEnd(game.text, word.end)).trim() === '';
  const usesSnippets = endsLine && client.snippets;
  const isAlone = game.text.trim().length === word.end - word.start;
  const offers = [
    ...offersFor(source, expected, word),
    ...(usesSnippets && isAlone ? templateOffers(game.kind) : []),
  ];

  const range = rangeOf(document, word);
  const items = offers.map(({ snippet, command, ...item }, index) => ({
    ...item,
    sortText: String(index).padStart(2, '0'),
    ...(usesSnippets && snippet
      ? { insertTextFormat: InsertTextFormat.Snippet, textEdit: { range, newText: snippet }, command }
      : { textEdit: { range, newText: item.label } }),
  }));
  // An argument's list depends on what has been typed of it.
  return { isIncomplete: isArgument, items };
}

function offersFor(source: Source, expected: Expected, word: Span): Offer[] {
  const typed = textOf(source.game.text, word);
  if (expected === 'direction') {
    return COMPASS.map(({ way, arrow }, facing) =>
      value(directionWord(facing, spellingOf(typed)), `${arrow} ${way}`),
    );
  }
  if (expected !== 'angle') return expected.map((keyword) => keywordOffer(source, keyword));

  const facing = facingBefore(source.game, word.start);
  // Left to match loosely, an editor takes 15 for 135.
  return ANGLES.filter((angle) => String(angle).startsWith(typed)).map((angle) => {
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
  return { label, detail, kind: CompletionItemKind.Value };
}

function keywordOffer({ settings, client }: Source, keyword: Keyword): Offer {
  const offer = {
    label: keyword,
    kind: CompletionItemKind.Keyword,
    detail: usageOf(keyword, settings),
    documentation: markup(KEYWORD_RULES[keyword].rule, client.markdownInCompletions),
  };
  if (keyword === 'ROTATE' && client.hasCommand(OPEN_LIST)) {
    // As `auto`, the list opens with nothing chosen, so any angle can be typed over it.
    return {
      ...offer,
      snippet: 'ROTATE ',
      command: { title: 'List the angles', command: OPEN_LIST, arguments: [{ auto: true }] },
    };
  }
  const placeholders = parametersOf(keyword, settings).map((name, index) => `\${${index + 1}:${name}}`);
  return { ...offer, snippet: [keyword, ...placeholders].join(' ') };
}

function templateOffers(kind: Kind): Offer[] {
  return Object.entries(TEMPLATES[kind]).map(([label, { description, body }]) => ({
    label,
    kind: CompletionItemKind.Snippet,
    detail: description,
    snippet: body.join('\n'),
  }));
}
