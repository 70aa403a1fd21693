import type { WorldGame } from '../../../core/game';
import { MAX_FOXES, MAX_WORLD_SIZE } from '../../../core/limits';
import { HANDOUT_ERRORS } from '../../../core/rabbit/errors';
import { explainMove } from '../../../core/rabbit/explain';
import type { Case } from '../../assignment';
import { gameOf } from './game';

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
  const { error, replay, problems } = gameOf(test) as WorldGame;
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
