import { endOfWords, isLineBreak, isSpace } from './characters';
import type { List } from './list';
import { type Edit, insert, replace, type Span, touches } from './text';

export function lineStart(text: string, offset: number): number {
  while (offset > 0 && !isLineBreak(text.charCodeAt(offset - 1))) offset--;
  return offset;
}

export function lineEnd(text: string, offset: number): number {
  while (offset < text.length && !isLineBreak(text.charCodeAt(offset))) offset++;
  return offset;
}

/** The line break that the file already uses. */
export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** Both count from 1. */
export interface Location {
  readonly line: number;
  readonly column: number;
}

/** Indexes each line once, and only as far as it is asked to, so that many offsets can be located. */
export function locator(text: string): (offset: number) => Location {
  const starts = [0];
  const lineBreak = /\r\n?|\n|$/g;
  return (offset) => {
    while (lineBreak.lastIndex < Math.min(offset, text.length)) {
      if (lineBreak.exec(text)?.[0]) starts.push(lineBreak.lastIndex);
    }
    const line = countWhile(starts, (start) => start <= offset);
    return { line, column: offset - starts[line - 1] + 1 };
  };
}

/** How many leading items pass a test that, once it fails, fails for all the rest. */
export function countWhile<T>(items: List<T>, test: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items.at(middle) as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the span that touches the offset, among spans in file order; -1 if there is none. */
export function indexAt(spans: List<Span>, offset: number): number {
  const index = countWhile(spans, ({ start }) => start <= offset) - 1;
  return index >= 0 && touches(spans.at(index) as Span, offset) ? index : -1;
}

/** Removes a span with the spaces that set it off, and with its line if it stands alone there. */
export function remove(text: string, span: Span): Edit {
  const isPadding = (offset: number): boolean => {
    const code = text.charCodeAt(offset);
    return isSpace(code) && !isLineBreak(code);
  };
  let { start, end } = span;
  while (start > 0 && isPadding(start - 1)) start--;
  while (end < text.length && isPadding(end)) end++;

  if (end < text.length && !isLineBreak(text.charCodeAt(end))) return { start: span.start, end, text: '' };
  const startsLine = start === 0 || isLineBreak(text.charCodeAt(start - 1));
  if (startsLine && end < text.length) end += text.startsWith('\r\n', end) ? 2 : 1;
  return replace({ start, end }, '');
}

/** Replaces a span with words, and keeps them apart from any that touched it. */
export function replaceApart(text: string, span: Span, words: string): Edit {
  const gapAt = (offset: number): string =>
    offset < 0 || offset === text.length || isSpace(text.charCodeAt(offset)) ? '' : ' ';
  return replace(span, gapAt(span.start - 1) + words + gapAt(span.end));
}

/** Adds a line below the one that holds the offset. */
export function addLineBelow(text: string, offset: number, line: string): Edit {
  return insert(lineEnd(text, offset), lineBreakOf(text) + line);
}

/** Adds a line below the last one that is not blank. */
export function addLastLine(text: string, line: string): Edit {
  return addLineBelow(text, endOfWords(text), line);
}

/** One edit that turns a text into another, leaving alone the lines that they start and end with in common. */
export function difference(before: string, after: string): Edit[] {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  // Ending on a line feed never parts a CRLF or a surrogate pair, which a position cannot express.
  head = head === 0 ? 0 : before.lastIndexOf('\n', head - 1) + 1;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (tail > 0 && before.at(-1 - tail) !== '\n') tail--;
  return [{ start: head, end: before.length - tail, text: after.slice(head, after.length - tail) }];
}
