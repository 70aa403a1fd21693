import { closeSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { kindByExtension } from '../core/detect';
import { analyse, type Game, type Options } from '../core/game';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../core/limits';
import { FileError } from './errors';

/** One byte more than the limit shows that it is passed, also in a pipe, which has no size to ask for. */
const buffer = Buffer.allocUnsafeSlow(MAX_FILE_BYTES + 1);

export function readText(path: string): string {
  let length = 0;
  try {
    const file = openSync(path, 'r');
    try {
      for (let read = 1; read > 0; length += read)
        read = readSync(file, buffer, length, buffer.length - length, null);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw new FileError('read', path, error);
  }
  if (length > MAX_FILE_BYTES) throw new FileError('read', path, FILE_TOO_LARGE);
  return legacyHookDecode(buffer.subarray(0, length), 'utf-8');
}

export function readGame(path: string, options: Options = {}): Game {
  return analyse(readText(path), { assumedKind: kindByExtension(path), ...options });
}
