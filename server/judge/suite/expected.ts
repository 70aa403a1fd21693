import { type Game, transcriptOf } from '../../core/game';
import { transcriptText } from '../../core/transcript';
import type { Case } from '../assignment';

/** A class runs the same cases many times, so each transcript is kept. */
export function expectedOutputs(gameOf: (test: Case) => Game): (test: Case, fileName: string) => string {
  const transcripts = new WeakMap<Case, { fileName: string; text: string }>();
  return (test, fileName) => {
    let known = transcripts.get(test);
    if (known?.fileName !== fileName) {
      known = { fileName, text: transcriptText(transcriptOf(gameOf(test), fileName)) };
      transcripts.set(test, known);
    }
    return known.text;
  };
}
