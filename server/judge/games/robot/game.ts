import { analyse, type Game } from '../../../core/game';
import { parseCommands } from '../../../core/robot/command';
import { DEFAULT_SETTINGS } from '../../../core/settings';
import type { Case } from '../../assignment';
import { expectedOutputs, rememberingGames } from '../../suite/expected';

/** With an interactive map's commands played. */
export const gameOf = rememberingGames(({ input, stdin = '', readings }) => {
  const game = analyse(input, { assumedKind: 'robot', settings: { ...DEFAULT_SETTINGS, ...readings } });
  if (game.kind === 'robot' && game.replay && !game.replay.ending) {
    game.replay.run(parseCommands(stdin));
    game.replay.endInput();
  }
  return game;
});

export function rightGame(test: Case): Game | undefined {
  const game = gameOf(test);
  return game.kind === 'robot' && game.replay && (!game.file.header.isInteractive || test.stdin)
    ? game
    : undefined;
}

export const expectedOutput = expectedOutputs(gameOf);
