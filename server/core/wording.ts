import type { Span } from './text';

const LONGEST_EXCERPT = 30;

export function count(amount: number | string, noun: string, plural = `${noun}s`): string {
  return `${amount} ${String(amount) === '1' ? noun : plural}`;
}

/** A piece of the user's text for a message: short, and with invisible characters spelt out. */
export function excerpt(text: string, { start, end }: Span): string {
  const shown = text
    .slice(start, Math.min(end, start + LONGEST_EXCERPT))
    .replace(/\s+/g, ' ')
    .replace(/\p{C}/gu, (invisible) => `<U+${codePointOf(invisible)}>`);
  return end - start > LONGEST_EXCERPT ? `${shown}…` : shown;
}

export function quote(text: string, span: Span): string {
  return `"${excerpt(text, span)}"`;
}

function codePointOf(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}
