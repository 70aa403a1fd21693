import { format, obstacleToFormat } from '../core/format';
import { difference } from '../core/lines';
import type { TextEdit } from './protocol';
import { type Source, textEditsOf } from './source';

export function formattingEdits({ document, game }: Source, tell: (message: string) => void): TextEdit[] {
  const obstacle = obstacleToFormat(game);
  if (obstacle) {
    const line = document.positionAt(obstacle.start).line + 1;
    tell(`Gridworld cannot format this file until the problem on line ${line} is mended.`);
  }
  return textEditsOf(document, difference(game.text, format(game)));
}
