import { DASHES } from './characters';

const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_SHIFT = 0xfee0;
const OTHER_DIGIT = /[^\P{Nd}0-9]/gu;
const DASH = new RegExp(`[${DASHES}]`, 'g');

/** What is wrong with the characters of a word that may look right. */
export function oddityOf(word: string): string | undefined {
  if (word.includes('\uFFFD')) return 'with a character that could not be read';
  if (word.search(FULL_WIDTH) >= 0) return 'typed in full-width characters';
  return word.search(OTHER_DIGIT) >= 0 ? 'typed in digits other than 0 to 9' : undefined;
}

/** The text as an English keyboard types it. */
export function plainCharacters(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text;
  return text
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT))
    .replace(OTHER_DIGIT, plainDigit)
    .replace(DASH, '-');
}

/** Unicode lays out every script's digits in runs from 0 to 9. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
