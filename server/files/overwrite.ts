import { findOpening, kindByExtension } from '../core/detect';
import type { Kind } from '../core/scanner';
import { FileError } from './errors';
import { identityOf } from './identity';
import { readStart } from './read';

const BYTES_LOOKED_AT = 4_000;
const BLANK_OR_TRANSCRIPT = /^(\s*$|Step: |Loading file |ERROR: )/;

/** An output may replace an earlier output, but not an input, another output, or anybody's game. */
export function refuseToOverwrite(inputs: readonly string[], outputs: readonly string[]): void {
  const taken = new Map<string | undefined, string>();
  for (const output of outputs) {
    const identity = identityOf(output);
    if (identity === undefined) continue;
    if (taken.has(identity))
      throw new FileError('write', output, `it is the same file as ${taken.get(identity)}`);
    taken.set(identity, output);
  }
  if (taken.size === 0) return;
  for (const input of inputs) {
    const output = taken.get(identityOf(input));
    if (output) throw new FileError('write', output, `that would overwrite the input ${input}`);
  }
  for (const output of taken.values()) {
    const kind = gameIn(output);
    if (kind) throw new FileError('write', output, `that would overwrite a ${kind} file`);
  }
}

/** Any trace of one will do, since a broken game is somebody's work too. */
function gameIn(path: string): Kind | undefined {
  const text = readStart(path, BYTES_LOOKED_AT);
  return BLANK_OR_TRANSCRIPT.test(text) ? undefined : (findOpening(text)?.kind ?? kindByExtension(path));
}
