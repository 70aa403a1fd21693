import { analyse, type Game } from '../../../core/game';
import { DEFAULT_SETTINGS } from '../../../core/settings';
import type { Case } from '../../assignment';
import { expectedOutputs, rememberingGames } from '../../suite/expected';

export const gameOf = rememberingGames(({ input, readings }) =>
  analyse(input, {
    assumedKind: 'world',
    settings: { ...DEFAULT_SETTINGS, ...readings },
    hints: false,
  }),
);

/** A world with an error has an output too: the handout's message. */
export function rightGame(test: Case): Game | undefined {
  const game = gameOf(test);
  return game.kind === 'world' ? game : undefined;
}

export const expectedOutput = expectedOutputs(gameOf);
