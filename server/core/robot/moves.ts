import { lineBreakOf, lineEnd } from '../lines';
import { parseCommands } from './command';
import type { RobotFile } from './parse';
import { replayRobotFile, type RobotReplay } from './replay';

/** An interactive map after a player's moves, one command each. Any other file ignores them. */
export function replayMoves(file: RobotFile, moves: readonly string[]): RobotReplay | undefined {
  const replay = replayRobotFile(file);
  replay?.run(parseCommands(moves.join('\n')));
  return replay;
}

/** An interactive game as a scripted file that plays the same boards. */
export function scriptOf(
  { text, header, robot }: RobotFile,
  replay: RobotReplay,
  moves: readonly string[],
): string {
  const setup = text.slice(header.start + 'INTERACTIVE_'.length, lineEnd(text, robot?.end ?? text.length));
  const commands = [...moves.slice(0, replay.lastStep), ...(replay.ending ? [] : ['QUIT'])];
  return [text.slice(0, header.start) + setup, ...commands, ''].join(lineBreakOf(text));
}
