import { DASHES } from './characters';
import type { Span } from './text';

const GAP = '[ \\t\\u00a0]*';
const NUMBER = `([-+${DASHES}]?\\d+)`;
const OPENING = `[([{<]${GAP}`;
const CLOSING = `${GAP}[)\\]}>]`;
const BETWEEN = `(?:${CLOSING}${GAP}(?:,${GAP})?${OPENING}|${GAP}(?:,${GAP}|[ \\t\\u00a0]))`;
const PAIR = new RegExp(OPENING + NUMBER + BETWEEN + NUMBER + CLOSING, 'dy');
const KEYWORD_BEFORE_PAIR = new RegExp(
  `(?:RABBIT|HOLE|FOX|BUSH|ROBOT|(?:INTERACTIVE_)?MAP)(?=${PAIR.source})`,
  'iy',
);

/** Two coordinates as mathematics or C++ writes them: `(9, 9)`, `[9][9]`. */
export interface BracketedPair extends Span {
  readonly numbers: readonly [Span, Span];
}

export function bracketedPairAt(text: string, offset: number): BracketedPair | undefined {
  PAIR.lastIndex = offset;
  const indices = PAIR.exec(text)?.indices as [number, number][] | undefined;
  const spans = indices?.map(([start, end]) => ({ start, end }));
  return spans && { ...spans[0], numbers: [spans[1], spans[2]] };
}

/** Where the keyword ends in a word such as `FOX(9,9)`. */
export function keywordEndAt(text: string, offset: number): number | undefined {
  KEYWORD_BEFORE_PAIR.lastIndex = offset;
  return KEYWORD_BEFORE_PAIR.test(text) ? KEYWORD_BEFORE_PAIR.lastIndex : undefined;
}
