import { closeSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { kindByExtension } from '../core/detect';
import { analyse, type Game, type Options } from '../core/game';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../core/limits';
import { FileError } from './errors';

/** Shared by all reads. It starts small, since a large one brings on a full collection, which drops compiled code. */
let buffer = Buffer.allocUnsafeSlow(64 * 1024);

export function readText(path: string): string {
  // One byte more than the limit shows that it is passed, also in a pipe, which has no size to ask for.
  const bytes = readBytes(path, MAX_FILE_BYTES + 1);
  if (bytes.length > MAX_FILE_BYTES) throw new FileError('read', path, FILE_TOO_LARGE);
  return legacyHookDecode(bytes, 'utf-8');
}

export function readStart(path: string, bytes: number): string {
  return legacyHookDecode(readBytes(path, bytes), 'utf-8');
}

function readBytes(path: string, most: number): Uint8Array {
  let length = 0;
  try {
    const file = openSync(path, 'r');
    try {
      for (let read = 1; read > 0; length += read) {
        if (length === buffer.length)
          buffer = Buffer.concat([buffer], Math.min(4 * length, MAX_FILE_BYTES + 1));
        read = readSync(file, buffer, length, Math.min(most, buffer.length) - length, null);
      }
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw new FileError('read', path, error);
  }
  return buffer.subarray(0, length);
}

export function readGame(path: string, options: Options = {}): Game {
  return analyse(readText(path), { assumedKind: kindByExtension(path), ...options });
}
