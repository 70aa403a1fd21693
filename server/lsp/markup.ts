import type { Span } from '../core/text';
import { type MarkupContent, MarkupKind } from './protocol';

/** Markdown about a span. The file's own text goes into it escaped, or not at all. */
export interface Explanation extends Span {
  readonly markdown: string;
}

/** Our Markdown has only bold, code, rules and escapes, so that is all that plain text has to lose. */
export function markup(markdown: string, isRendered: boolean): MarkupContent {
  if (isRendered) return { kind: MarkupKind.Markdown, value: markdown };
  const value = markdown.replace(/\\(.)|```text\n|\n```|---\n\n|\*\*|`| +$/gm, '$1');
  return { kind: MarkupKind.PlainText, value };
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
