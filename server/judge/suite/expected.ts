import { LRUCache } from 'lru-cache';
import { type Game, transcriptOf } from '../../core/game';
import { transcriptText } from '../../core/transcript';
import { type Case, DEFAULT_READINGS } from '../assignment';
import { oncePer, oncePerText } from '../once';

/** Room for a suite in each of its readings. */
const MOST_GAMES = 600;
const MOST_CHARACTERS = 2 ** 21;

type GameOf = (test: Case) => Game;

/** Every stage asks for a case's game, and a class asks again for each student, so each is played once. */
export function rememberingGames(play: GameOf): GameOf {
  const games = new LRUCache<string, Game>({ max: MOST_GAMES, maxSize: MOST_CHARACTERS });
  return oncePer((test) => {
    const key = JSON.stringify([test.readings ?? DEFAULT_READINGS, test.stdin, test.input]);
    const game = games.get(key) ?? play(test);
    games.set(key, game, { size: key.length });
    return game;
  });
}

export function expectedOutputs(gameOf: GameOf): (test: Case, fileName: string) => string {
  const transcriptsOf = oncePer((game: Game) =>
    oncePerText((fileName) => transcriptText(transcriptOf(game, fileName))),
  );
  return (test, fileName) => transcriptsOf(gameOf(test))(fileName);
}
