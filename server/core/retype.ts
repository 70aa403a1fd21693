import { trim } from './characters';
import { isWellFormed } from './line-role';
import { plainCharacters } from './lookalikes';
import { ALL_KEYWORDS, type Kind } from './scanner';

const KEYWORD = ALL_KEYWORDS.join('|');
const KEYWORD_AGAINST_NUMBER = new RegExp(`(?<=${KEYWORD})(?=[-+]?\\d)|(?<=\\d)(?=${KEYWORD})`, 'gi');
/** A mark at the start may turn the line off, and the 2 of `FOX2:` may be its name. */
const HAS_SECOND_READING = /^[^a-z]|[a-z]\d+\s*:/i;
/** Marks that say nothing here. A point before a digit does, and so do a dash and a question mark. */
const PUNCTUATION = /[:=;,、。!°()[\]{}<>"'“”‘’]|\.(?!\d)|\\[rn]/g;

/**
 * A line in plain characters and without stray punctuation, as `ROWS 10` for `ROWS: １０`.
 * Undefined unless that is all that it takes to make the whole line well formed.
 */
export function retype(line: string, kind: Kind): string | undefined {
  const plain = plainCharacters(line);
  if (kind === 'robot' && /^[_GD\s]+$/i.test(plain)) return plain === line ? undefined : plain;

  if (HAS_SECOND_READING.test(plain)) return undefined;
  const retyped = trim(plain.replace(PUNCTUATION, ' ').replace(KEYWORD_AGAINST_NUMBER, ' ')).replace(
    /\s+/g,
    ' ',
  );
  return isWellFormed(retyped, kind) && !isWellFormed(line, kind) ? retyped.toUpperCase() : undefined;
}
