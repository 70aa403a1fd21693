import { oddityOf } from './lookalikes';
import type { Span } from './text';

export const LONGEST_EXCERPT = 30;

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

/** A word that is not understood. Where its characters are the cause, which the eye can miss, it says so. */
export function explained(text: string, span: Span, quotationMark = ''): string {
  const shown = excerpt(text, span);
  const oddity = oddityOf(shown);
  return `${quotationMark}${shown}${quotationMark}${oddity ? ` (${oddity})` : ''}`;
}

export function quote(text: string, span: Span): string {
  return explained(text, span, '"');
}

export function listOf(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

function codePointOf(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}
