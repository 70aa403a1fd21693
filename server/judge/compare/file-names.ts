import type { Case, FileNames } from '../assignment';
import { type Run, USUAL_NAMES } from '../run/run';

/** The files that a program opens, whatever it is told. */
export interface FixedNames {
  /** Absent where they lie outside the folder of a run, so that no case can be put there. */
  readonly names?: FileNames;
  readonly literals: readonly string[];
}

const MOST_LITERALS = 3;
const PLAIN_NAME = /"((?:\.\/)?\w[\w -]*(?:\/\w[\w -]*)*\.[a-z]\w{1,5})"/gi;
const OPENED_FAR_AWAY = /(?:fstream\s+\w+|open(?:_s)?)\s*[({](?:[^"();]*,)?\s*"((?:[a-z]:|[./~])[^"]*)"/gi;

/**
 * If the output is the same for two inputs, tries the names in the code. A program that plays under one of them is
 * given that name in every case but one, so that the mistake is charged once and hides no other.
 */
export async function findFixedNames(
  run: (test: Case) => Promise<Run>,
  samples: readonly Case[],
  code: string,
): Promise<FixedNames | undefined> {
  const statements = code.replace(/#\s*include.*/g, '');
  const literalsOf = (pattern: RegExp): string[] =>
    [...new Set([...statements.matchAll(pattern)].map(([, name]) => name))].slice(0, MOST_LITERALS);
  const [plain, farAway] = [literalsOf(PLAIN_NAME), literalsOf(OPENED_FAR_AWAY)];
  if (plain.length + farAway.length === 0) return undefined;

  const readsInput = async (fileNames: FileNames): Promise<boolean> => {
    const runs = await Promise.all(samples.map((test) => run({ ...test, fileNames })));
    // Nothing can be learnt from a program that hangs, and each try would take its whole time.
    return runs.some(({ output, ending }) => output !== runs[0].output || ending === 'hang');
  };
  if (await readsInput(USUAL_NAMES)) return undefined;
  for (const input of new Set([USUAL_NAMES.input, ...plain])) {
    for (const output of new Set([USUAL_NAMES.output, ...plain])) {
      const literals = plain.filter((name) => name === input || name === output);
      if (input !== output && (await readsInput({ input, output })))
        return { names: { input, output }, literals };
    }
  }
  return farAway.length > 0 ? { literals: farAway } : undefined;
}
