import type { WorldGame } from '../../../core/game';
import { MAX_FOXES, MAX_WORLD_SIZE } from '../../../core/limits';
import { HANDOUT_ERRORS } from '../../../core/rabbit/errors';
import { explainMove } from '../../../core/rabbit/explain';
import type { Actor } from '../../../core/rabbit/placement';
import { RabbitReplay } from '../../../core/rabbit/replay';
import { rabbitRules } from '../../../core/rabbit/rules';
import type { Case } from '../../assignment';
import { gameOf } from '../../suite/expected';
import { type Plan, readPlan } from './plan';

const NUMBER = '(?:0|-?[1-9]\\d{0,8})';
const HEADER = new RegExp(`^ROWS ${NUMBER}\\nCOLS ${NUMBER}\\n`);
const ENTRY = new RegExp(`^(?:RABBIT|HOLE|FOX|BUSH) ${NUMBER} ${NUMBER}$`);

export function tidy(text: string): string {
  return `${text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ (?=[A-Za-z])/g, '\n')}\n`;
}

export function unfairness(test: Case): string | undefined {
  if (!HEADER.test(test.input)) return 'does not start with a plain ROWS and COLS';
  const odd = test.input
    .split('\n')
    .slice(2, -1)
    .find((line) => !ENTRY.test(line));
  if (odd !== undefined)
    return `has an entry that is not a keyword in capitals and two plain numbers: "${odd.slice(0, 30)}"`;

  const game = gameOf(test, 'world') as WorldGame;
  return openInLoading(readPlan(test.input), game) ?? (game.replay && openInPlay(game.replay));
}

function openInLoading({ rows, columns, entries }: Plan, { error, file }: WorldGame): string | undefined {
  const count = (wanted: Actor): number => entries.filter(({ actor }) => actor === wanted).length;
  if (rows === 0 || columns === 0) return 'has a size of 0, which the handout neither allows nor forbids';
  if (count('RABBIT') > 1 || count('HOLE') > 1)
    return 'has a second RABBIT or HOLE, which the handout leaves open';
  if (count('FOX') > MAX_FOXES) return `has more than ${MAX_FOXES} foxes, which the handout leaves open`;
  if (!error?.code.endsWith('-missing')) return undefined;

  const { rabbit, hole, foxes } = file.layout;
  if ([rabbit, hole, foxes[0]].filter((actor) => !actor).length > 1) {
    return 'lacks several actors, and the handout does not say which to report';
  }
  if (foxes.length > 0 || count('FOX') === 0) return undefined;
  return 'has only foxes that are skipped, and the handout does not say whether they count';
}

function openInPlay(replay: RabbitReplay): string | undefined {
  if (replay.outcome.kind === 'endless') return 'never ends';
  if (replay.outcome.kind === 'undecided') return `has not ended after ${replay.lastStep} steps`;
  const waiting = new RabbitReplay(replay.world, rabbitRules({ blockedActor: 'stays' }), replay.lastStep);
  for (let step = 2; step <= replay.lastStep; step++) {
    for (let actor = 0; actor < replay.actorCount; actor++) {
      if (waiting.history.cellOf(step, actor) !== replay.history.cellOf(step, actor)) {
        return `depends on whether a blocked ${actor === 0 ? 'rabbit' : 'fox'} moves or waits, at step ${step}`;
      }
    }
  }
  return undefined;
}

const PLAY_CATEGORIES = {
  skipOffBoard: 'a FOX or BUSH off the board is skipped',
  skipTaken: 'a FOX or BUSH on a taken cell is skipped',
  escape: 'the rabbit gets away',
  catch: 'a fox gets the rabbit',
  rabbitTie: "a tie in the rabbit's move",
  foxTie: "a tie in a fox's move",
  edge: 'the edge is in the way',
  bush: 'a bush is in the way',
  fox: 'a fox is in the way',
  hole: "the hole is in a fox's way",
  boxedIn: 'a boxed-in actor stays',
  stopsAtOnce: 'the round stops at the catch',
  smallest: 'a size of 1',
  largest: `a size of ${MAX_WORLD_SIZE}`,
  lastFox: `${MAX_FOXES} foxes`,
  notSquare: 'a board that is not square',
};

export const CATEGORIES = [...Object.values(HANDOUT_ERRORS), ...Object.values(PLAY_CATEGORIES)];

export function categoriesOf(test: Case): string[] {
  const { error, replay, problems } = gameOf(test, 'world') as WorldGame;
  if (!replay) return error ? [error.message] : [];

  const { rows, columns, foxes } = replay.world;
  const found = new Set<keyof typeof PLAY_CATEGORIES>([
    replay.outcome.kind === 'escape' ? 'escape' : 'catch',
  ]);
  if (problems.some(({ code }) => code === 'entry-off-board')) found.add('skipOffBoard');
  if (problems.some(({ code }) => code === 'entry-cell-taken')) found.add('skipTaken');
  if (rows === 1 || columns === 1) found.add('smallest');
  if (rows === MAX_WORLD_SIZE || columns === MAX_WORLD_SIZE) found.add('largest');
  if (rows !== columns) found.add('notSquare');
  if (foxes.length === MAX_FOXES) found.add('lastFox');
  if ((replay.catcher() ?? foxes.length) < foxes.length) found.add('stopsAtOnce');

  for (let step = 2; step <= replay.lastStep; step++) {
    for (let actor = 0; actor < replay.actorCount; actor++) {
      const { neighbours, chosen } = explainMove(replay, step, actor);
      if (neighbours.length > 0 && !chosen) found.add('boxedIn');
      for (const neighbour of neighbours) {
        if (neighbour === chosen || neighbour.distance > (chosen?.distance ?? Infinity)) continue;
        found.add(neighbour.blockedBy ?? (actor === 0 ? 'rabbitTie' : 'foxTie'));
      }
    }
  }
  return [...found].map((category) => PLAY_CATEGORIES[category]);
}
