import { analyse, type Game, transcriptOf } from '../../core/game';
import { parseCommands } from '../../core/robot/command';
import type { Kind } from '../../core/scanner';
import { DEFAULT_SETTINGS, type Settings } from '../../core/settings';
import { transcriptText } from '../../core/transcript';
import type { Case } from '../assignment';

/** The right game for a case, with an interactive map's commands played. */
export function gameOf(test: Case, kind: Kind, settings: Settings = DEFAULT_SETTINGS): Game {
  const game = analyse(test.input, { assumedKind: kind, settings });
  if (game.kind === 'robot' && game.replay && !game.replay.ending) {
    game.replay.run(parseCommands(test.stdin ?? ''));
    game.replay.endInput();
  }
  return game;
}

const transcripts = new WeakMap<Case, { fileName: string; text: string }>();

/** A class runs the same cases many times, so each transcript is kept. */
export function expectedOutput(test: Case, kind: Kind, fileName: string): string {
  let known = transcripts.get(test);
  if (known?.fileName !== fileName) {
    known = { fileName, text: transcriptText(transcriptOf(gameOf(test, kind), fileName)) };
    transcripts.set(test, known);
  }
  return known.text;
}
