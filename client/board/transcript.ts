import * as vscode from 'vscode';
import type { Source } from '../../media/protocol';
import { analyse, transcriptOf } from '../../server/core/game';
import { replayMoves } from '../../server/core/robot/moves';
import { isLargerThan, type Transcript, transcriptText } from '../../server/core/transcript';
import { saveBeside } from './save';

// The editor's clipboard and files take their content whole, so both have a limit.
const MAX_COPIED_MEGABYTES = 8;
const MAX_SAVED_MEGABYTES = 64;

export async function copyTranscript(source: Source, moves: readonly string[]): Promise<void> {
  const transcript = transcriptWithin(MAX_COPIED_MEGABYTES, 'copy', source, moves);
  await vscode.env.clipboard.writeText(transcriptText(transcript));
  vscode.window.setStatusBarMessage('Copied the transcript', 4000);
}

export async function saveTranscript(source: Source, moves: readonly string[]): Promise<void> {
  const transcript = transcriptWithin(MAX_SAVED_MEGABYTES, 'save', source, moves);
  const bytes = new TextEncoder().encode(transcriptText(transcript));
  await saveBeside(
    vscode.Uri.parse(source.uri),
    (name) => `${name}.out`,
    { Transcript: ['out', 'txt'] },
    bytes,
  );
}

function transcriptWithin(
  megabytes: number,
  verb: string,
  source: Source,
  moves: readonly string[],
): Transcript {
  const game = analyse(source.text, source);
  const played = game.kind === 'robot' ? { ...game, replay: replayMoves(game.file, moves) } : game;
  const transcript = transcriptOf(played, source.name);
  if (!isLargerThan(transcript, megabytes * 2 ** 20)) return transcript;
  throw new Error(
    `The transcript is larger than ${megabytes} MB, the most that the editor can ${verb}. ` +
      'The command "gridworld run FILE --output PATH" writes larger ones.',
  );
}
