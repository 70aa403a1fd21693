import { trim } from './characters';
import { isWellFormed } from './line-role';
import { plainCharacters } from './lookalikes';
import { KEYWORDS, type Kind } from './scanner';

const KEYWORD_AGAINST_NUMBER = new RegExp(
  `\\b(${[...KEYWORDS.world, ...KEYWORDS.robot].join('|')})(?=[-+]?\\d)`,
  'gi',
);
/** Marks that say nothing here. A point before a digit does, and so do a dash and a question mark. */
const PUNCTUATION = /[:=;,、。!°()[\]{}<>"'“”‘’]|\.(?!\d)/g;

/**
 * A line in plain characters and without stray punctuation, as `ROWS 10` for `ROWS: １０`.
 * Undefined unless that is all that it takes to make the whole line well formed.
 */
export function retype(line: string, kind: Kind): string | undefined {
  const plain = plainCharacters(line);
  if (kind === 'robot' && /^[_GD\s]+$/i.test(plain)) return plain === line ? undefined : plain;

  // A mark at the start may be there to turn the line off.
  if (!/^[a-z]/i.test(plain)) return undefined;
  const retyped = trim(plain.replace(PUNCTUATION, ' ').replace(KEYWORD_AGAINST_NUMBER, '$1 ')).replace(
    /\s+/g,
    ' ',
  );
  return isWellFormed(retyped, kind) && !isWellFormed(line, kind) ? retyped.toUpperCase() : undefined;
}
