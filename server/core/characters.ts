const TAB = 9;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** Old Windows tools close a text file with it, and Windows' C++ reads no further. */
const CTRL_Z = 26;
const SPACE = 32;

/** No-break and typographic spaces, zero-width ones, and the byte-order mark. */
const WIDE_SPACE = /[\s\u0085\u200b\u2060]/;
/** For a character class: what a word processor or a PDF makes of a minus sign or a hyphen. */
export const DASHES = '\\u00ad\\u2010-\\u2015\\u2212';
const PASTED_MINUS = new RegExp(`[${DASHES}]`);

export function isLineBreak(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN || code === CTRL_Z;
}

export function isSpace(code: number): boolean {
  if (code < 0x80) return code === SPACE || (code >= TAB && code <= CARRIAGE_RETURN) || code === CTRL_Z;
  return WIDE_SPACE.test(String.fromCharCode(code));
}

export function isPastedMinus(code: number): boolean {
  return code >= 0x80 && PASTED_MINUS.test(String.fromCharCode(code));
}

export function toUpperCase(code: number): number {
  return code >= 97 && code <= 122 ? code - 32 : code;
}

export function trim(text: string): string {
  let start = 0;
  while (start < text.length && isSpace(text.charCodeAt(start))) start++;
  return text.slice(start, endOfWords(text));
}

export function endOfWords(text: string): number {
  let end = text.length;
  while (end > 0 && isSpace(text.charCodeAt(end - 1))) end--;
  return end;
}
