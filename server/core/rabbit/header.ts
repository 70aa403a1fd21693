import { blame, faultIn } from '../field';
import { MAX_WORLD_SIZE } from '../limits';
import { causeAt, type Problems } from '../problem';
import { type Field, type Scanner, SIZE_KEYWORDS } from '../scanner';
import type { Span } from '../text';
import { quote } from '../wording';
import { reportError } from './errors';

export type SizeKeyword = 'ROWS' | 'COLS';

/** A ROWS or COLS entry, or the words that stand in its place. */
export interface SizeEntry extends Span {
  /** Undefined where the keyword itself is wrong. */
  readonly field: Field | undefined;
  /** Undefined unless it is a legal size. */
  readonly size: number | undefined;
}

export interface Header {
  readonly start: number;
  ROWS: SizeEntry | undefined;
  COLS: SizeEntry | undefined;
}

const NOUNS = { ROWS: 'number of rows', COLS: 'number of columns' };

export function readHeader(scanner: Scanner, problems: Problems): Header {
  const header: Header = { start: scanner.start, ROWS: undefined, COLS: undefined };
  let isOutOfOrder = false;
  const reportOnce = (at: Span, message: string): void => {
    if (!isOutOfOrder) reportError(problems, 'illegal-size', causeAt(at, message));
    isOutOfOrder = true;
  };

  for (const keyword of SIZE_KEYWORDS) {
    const rule = keyword === 'ROWS' ? 'the file must start with ROWS' : 'COLS must come right after ROWS';
    if (scanner.keyword === keyword) header[keyword] = readSize(scanner, keyword, problems);
    else if (scanner.atEnd) reportOnce(header.ROWS ?? { start: 0, end: 0 }, rule);
    else if (scanner.keyword) reportOnce(scanner, `${rule}, not ${scanner.keyword}`);
    else {
      const { start } = scanner;
      reportError(problems, 'illegal-size', causeAt(scanner, `${rule}, not ${quote(scanner.text, scanner)}`));
      scanner.advance();
      skipToNextEntry(scanner);
      // Where the real entry follows the stray words, both make up the one faulty entry.
      const real = scanner.keyword === keyword ? readSize(scanner, keyword, problems) : undefined;
      header[keyword] = { start, end: scanner.previousEnd, field: undefined, size: real?.size };
    }
  }
  return header;
}

export function readSize(scanner: Scanner, keyword: SizeKeyword, problems: Problems): SizeEntry {
  const word = scanner.span();
  if (word.end - word.start > keyword.length) {
    const message = `${quote(scanner.text, word)} is a slip in the handout. Your program expects ${keyword}.`;
    problems.report('doubled-keyword', word, message);
  }
  scanner.advance();

  const field = scanner.takeField(true);
  const fault = faultIn(scanner.text, field, NOUNS[keyword], 1, MAX_WORLD_SIZE);
  if (fault) reportError(problems, 'illegal-size', causeAt(blame(field, word), fault));
  if (Number.isNaN(field.value)) skipToNextEntry(scanner);
  return { start: word.start, end: scanner.previousEnd, field, size: fault ? undefined : field.value };
}

export function skipToNextEntry(scanner: Scanner): void {
  while (!scanner.startsLine && !scanner.keyword) scanner.advance();
}
