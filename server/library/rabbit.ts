import { analyse, transcriptOf } from '../core/game';
import { HANDOUT_ERRORS } from '../core/rabbit/errors';
import { settingsFrom } from '../core/settings';
import { oneLineTranscript } from '../core/transcript';
import { chunksOf } from '../files/chunks';
import { refuseToOverwrite } from '../files/overwrite';
import { readText } from '../files/read';
import { writeChunks } from '../files/write';

export interface RabbitOptions {
  /** What an actor does when no free neighbour is closer to its goal. The default is `moves`. */
  readonly blockedActor?: 'moves' | 'stays';
  /** The step at which an undecided game stops. The default is 10,000, and the most is 1,000,000. */
  readonly stepLimit?: number;
}

/**
 * Plays the world file at `inputPath`, and writes its transcript to `outputPath`. An error in the world
 * is the transcript, as the handout asks. It throws only if a file cannot be read or written, or the
 * output would replace a game.
 */
export function rabbit(inputPath: string, outputPath: string, options: RabbitOptions = {}): void {
  refuseToOverwrite([inputPath], [outputPath]);
  const settings = settingsFrom({ rules: options, stepLimit: options.stepLimit });
  const game = analyse(readText(inputPath), { assumedKind: 'world', settings, hints: false });
  // To the handout, any other kind of file is a world without its ROWS.
  const transcript =
    game.kind === 'world' ? transcriptOf(game, inputPath) : oneLineTranscript(HANDOUT_ERRORS['illegal-size']);
  writeChunks(outputPath, chunksOf(transcript));
}
