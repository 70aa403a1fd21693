import { directionWord, facingNamed, spellingOf } from '../compass';
import type { Scanner } from '../scanner';
import { type Span, textOf } from '../text';

/** As in `NORTH - EAST`. */
const MOST_WORDS = 3;

/** Takes the word in a direction's place, and the next ones where together they name a diagonal. */
export function takeDirection(scanner: Scanner): Span {
  const { start, end } = scanner.takeField(false);
  if (scanner.startsLine) return { start, end };

  const ahead = scanner.fork();
  for (let words = 2; words <= MOST_WORDS; words++) {
    const span = { start, end: ahead.end };
    if (facingNamed(textOf(scanner.text, span)) !== undefined) {
      while (scanner.start < span.end) scanner.advance();
      return span;
    }
    ahead.advance();
    if (ahead.startsLine) break;
  }
  return { start, end };
}

/** The nearer of the handout's two spellings. Any other word stays as it is. */
export function plainDirection(typed: string): string {
  const facing = facingNamed(typed);
  return facing === undefined ? typed : directionWord(facing, spellingOf(typed));
}
