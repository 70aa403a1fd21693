import type { WorldGame } from '../../../core/game';
import { MAX_FOXES } from '../../../core/limits';
import type { Actor } from '../../../core/rabbit/placement';
import { RabbitReplay } from '../../../core/rabbit/replay';
import { rabbitRules } from '../../../core/rabbit/rules';
import type { Settings } from '../../../core/settings';
import type { Case } from '../../assignment';
import { gameOf } from './game';
import { type Plan, readPlan } from './plan';

export type Reason =
  | {
      readonly tag:
        | 'oddHeader'
        | 'sizeZero'
        | 'secondActor'
        | 'tooManyFoxes'
        | 'severalMissing'
        | 'allFoxesSkipped'
        | 'endless';
    }
  | { readonly tag: 'oddEntry'; readonly entry: string }
  | { readonly tag: 'undecided'; readonly steps: number }
  | { readonly tag: 'blockedActor'; readonly actor: 'rabbit' | 'fox'; readonly step: number };

const NUMBER = '(?:0|-?[1-9]\\d{0,8})';
const HEADER = new RegExp(`^ROWS ${NUMBER}\\nCOLS ${NUMBER}\\n`);
const ENTRY = new RegExp(`^(?:RABBIT|HOLE|FOX|BUSH) ${NUMBER} ${NUMBER}$`);

export function tidy(text: string): string {
  return `${text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ (?=[A-Za-z])/g, '\n')}\n`;
}

export function unfairness(test: Case): Reason | undefined {
  if (!HEADER.test(test.input)) return { tag: 'oddHeader' };
  const odd = test.input
    .split('\n')
    .slice(2, -1)
    .find((line) => !ENTRY.test(line));
  if (odd !== undefined) return { tag: 'oddEntry', entry: odd };

  const game = gameOf(test) as WorldGame;
  return openInLoading(readPlan(test.input), game) ?? (game.replay && openInPlay(game.replay));
}

function openInLoading({ rows, columns, entries }: Plan, { error, file }: WorldGame): Reason | undefined {
  const count = (wanted: Actor): number => entries.filter(({ actor }) => actor === wanted).length;
  if (rows === 0 || columns === 0) return { tag: 'sizeZero' };
  if (count('RABBIT') > 1 || count('HOLE') > 1) return { tag: 'secondActor' };
  if (count('FOX') > MAX_FOXES) return { tag: 'tooManyFoxes' };
  if (!error?.code.endsWith('-missing')) return undefined;

  const { rabbit, hole, foxes } = file.layout;
  if ([rabbit, hole, foxes[0]].filter((actor) => !actor).length > 1) {
    return { tag: 'severalMissing' };
  }
  if (foxes.length > 0 || count('FOX') === 0) return undefined;
  return { tag: 'allFoxesSkipped' };
}

function openInPlay(replay: RabbitReplay): Reason | undefined {
  if (replay.outcome.kind === 'endless') return { tag: 'endless' };
  if (replay.outcome.kind === 'undecided') return { tag: 'undecided', steps: replay.lastStep };
  const waiting = new RabbitReplay(replay.world, rabbitRules({ blockedActor: 'stays' }), replay.lastStep);
  for (let step = 2; step <= replay.lastStep; step++) {
    for (let actor = 0; actor < replay.actorCount; actor++) {
      if (waiting.history.cellOf(step, actor) !== replay.history.cellOf(step, actor)) {
        return { tag: 'blockedActor', actor: actor === 0 ? 'rabbit' : 'fox', step };
      }
    }
  }
  return undefined;
}

export function otherReading({ tag }: Reason, settings: Settings): Settings | undefined {
  const blockedActor = settings.blockedActor === 'moves' ? 'stays' : 'moves';
  return tag === 'blockedActor' ? { ...settings, blockedActor } : undefined;
}
