import { LONGEST_SOURCE } from './files';

/** Visual Studio can save a file as UTF-16. Of a long file, enough is kept to show that it is too long. */
export function decodeSource(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes.subarray(0, 4 * LONGEST_SOURCE));
}
