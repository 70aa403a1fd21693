import { FILE_TOO_LARGE, MAX_COMMANDS, MAX_FILE_BYTES, TOO_MANY_COMMANDS } from '../core/limits';
import { lineStart } from '../core/lines';
import { parseCommands } from '../core/robot/command';
import { RobotTranscript } from '../core/robot/print';
import type { RobotReplay } from '../core/robot/replay';
import { collectText } from '../core/transcript';
import { chunksOf } from '../files/chunks';
import { FileError } from '../files/errors';
import { printChunks } from './output';

/** Plays the commands on standard input to the game's end, and shows each step as it happens if asked. */
export async function playInteractively(
  replay: RobotReplay,
  fileName: string,
  isShown: boolean,
): Promise<void> {
  const transcript = new RobotTranscript(replay, fileName);
  let nextStep = 0;
  const showNewSteps = async (): Promise<void> => {
    if (isShown) await printChunks(chunksOf(transcript, nextStep));
    nextStep = replay.lastStep + 1;
    // On standard error, so that a redirected transcript stays exact.
    if (process.stdin.isTTY && !replay.ending) process.stderr.write('> ');
  };

  await showNewSteps();
  for await (const lines of typedLines()) {
    replay.run(parseCommands(lines));
    if (replay.lastStep > MAX_COMMANDS) throw new FileError('read', 'standard input', TOO_MANY_COMMANDS);
    await showNewSteps();
    if (replay.ending) return;
  }
  replay.endInput();
  if (process.stdin.isTTY) process.stderr.write('\n');
  if (isShown) await printChunks([collectText((sink) => transcript.printResults(sink))]);
}

/** Whole lines, as many at a time as have arrived. Readline would hold an endless line without limit. */
async function* typedLines(): AsyncGenerator<string> {
  // An earlier map of the same batch has used it up.
  if (process.stdin.destroyed) return;
  let unfinished = '';
  let length = 0;
  for await (const text of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    length += text.length;
    if (length > MAX_FILE_BYTES) throw new FileError('read', 'standard input', FILE_TOO_LARGE);
    const lastLine = lineStart(text, text.length);
    if (lastLine > 0) {
      yield unfinished + text.slice(0, lastLine);
      unfinished = '';
    }
    unfinished += text.slice(lastLine);
  }
  if (unfinished) yield unfinished;
}
