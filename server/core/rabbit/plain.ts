import { plainNumber } from '../numeral';
import { SIZE_KEYWORDS } from '../scanner';
import { type Edit, replace, textOf } from '../text';
import type { WorldFile } from './parse';
import { keywordOf } from './placement';

/** Each entry in its plain form, in file order. Of a malformed one, only the keyword is understood. */
export function plainEntries({ text, header, entries }: WorldFile): Edit[] {
  const sizes = SIZE_KEYWORDS.flatMap((keyword) => {
    const entry = header[keyword];
    return entry ? replace(entry, `${keyword} ${entry.size}`) : [];
  });
  const actors = entries.map((entry) => {
    if (Number.isNaN(entry.row) || Number.isNaN(entry.column)) return replace(keywordOf(entry), entry.actor);
    const numbers = [entry.rowField, entry.columnField].map((field) => plainNumber(textOf(text, field)));
    return replace(entry, `${entry.actor} ${numbers.join(' ')}`);
  });
  return [...sizes, ...actors];
}
