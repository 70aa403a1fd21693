import { change, type Fix } from './fix';
import { isWellFormed } from './line-role';
import { plainCharacters } from './lookalikes';
import type { Keyword } from './scanner';
import { type EditDistance, nearestWord } from './spelling';
import { type Span, textOf } from './text';

/**
 * The keyword that a word is a slip for, parted from a number that was typed against it: `fx5` becomes `FOX 5`.
 * What follows it, up to `end`, must suit the keyword, so `quite a long way` is no QUIT.
 */
export function keywordGuesses(
  text: string,
  word: Span,
  end: number,
  keywords: readonly Keyword[],
  distance: EditDistance,
): Fix[] {
  const typed = plainCharacters(textOf(text, word));
  const [, letters = typed, number] = /^([a-z]+)[:=]?([+-]?\d[\d.,]*)$/i.exec(typed) ?? [];
  const keyword = nearestWord(letters, keywords, distance);
  if (!keyword) return [];

  const spelling = number ? `${keyword} ${number}` : keyword;
  const entry = spelling + plainCharacters(text.slice(word.end, end));
  return isWellFormed(entry, 'world') || isWellFormed(entry, 'robot') ? [change(text, word, spelling)] : [];
}
