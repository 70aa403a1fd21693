const TAB = 9;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;

/** No-break and typographic spaces, zero-width ones, and the byte-order mark. */
const WIDE_SPACE = /[\s\u0085\u200b\u2060]/;
const PASTED_MINUS = /[\u00ad\u2010-\u2014\u2212]/;

export function isLineBreak(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}

export function isSpace(code: number): boolean {
  if (code < 0x80) return code === SPACE || (code >= TAB && code <= CARRIAGE_RETURN);
  return WIDE_SPACE.test(String.fromCharCode(code));
}

/** What a word processor or a PDF makes of a minus sign. */
export function isPastedMinus(code: number): boolean {
  return code >= 0x80 && PASTED_MINUS.test(String.fromCharCode(code));
}

export function toUpperCase(code: number): number {
  return code >= 97 && code <= 122 ? code - 32 : code;
}

export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isSpace(text.charCodeAt(start))) start++;
  while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}
