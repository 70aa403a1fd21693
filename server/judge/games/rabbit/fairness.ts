import type { WorldGame } from '../../../core/game';
import { MAX_FOXES } from '../../../core/limits';
import type { Actor } from '../../../core/rabbit/placement';
import type { RabbitReplay } from '../../../core/rabbit/replay';
import { BLOCKED_ACTOR_CHOICES } from '../../../core/settings';
import { type Case, DEFAULT_READINGS, type Readings } from '../../assignment';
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

  if (!test.readings) {
    const [moving, waiting] = BLOCKED_ACTOR_CHOICES.map((reading) => unfairness(under(test, reading)));
    return moving ?? (waiting && openQuestion(test));
  }
  const game = gameOf(test) as WorldGame;
  return openInLoading(readPlan(test.input), game) ?? withoutEnd(game.replay);
}

export function under(test: Case, blockedActor: Readings['blockedActor']): Case {
  return { ...test, readings: { ...DEFAULT_READINGS, blockedActor } };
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

function withoutEnd(replay: RabbitReplay | undefined): Reason | undefined {
  if (replay?.outcome.kind === 'endless') return { tag: 'endless' };
  return replay?.outcome.kind === 'undecided' ? { tag: 'undecided', steps: replay.lastStep } : undefined;
}

export function openQuestion(test: Case): Reason | undefined {
  const [moving, waiting] = BLOCKED_ACTOR_CHOICES.map(
    (reading) => (gameOf(under(test, reading)) as WorldGame).replay,
  );
  if (!moving || !waiting) return undefined;
  for (let step = 2; step <= moving.lastStep; step++) {
    for (let actor = 0; actor < moving.actorCount; actor++) {
      if (waiting.history.cellOf(step, actor) !== moving.history.cellOf(step, actor)) {
        return { tag: 'blockedActor', actor: actor === 0 ? 'rabbit' : 'fox', step };
      }
    }
  }
  return undefined;
}
