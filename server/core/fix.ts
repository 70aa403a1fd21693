import { remove } from './lines';
import type { Problem } from './problem';
import { type Edit, replace, type Span } from './text';
import { excerpt, LONGEST_EXCERPT } from './wording';

export interface Fix {
  /** It says everything that the edits change. */
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** The fixes for one of a file's problems, best first. */
export type Fixer = (problem: Problem) => Fix[];

export function fix(title: string, ...edits: Edit[]): Fix {
  return { title, edits };
}

export function change(text: string, span: Span, to: string): Fix {
  const length = span.end - span.start;
  const extent = length > LONGEST_EXCERPT ? `all ${length} characters of ` : '';
  return fix(
    `Change ${extent}"${excerpt(text, span)}" to ${excerpt(to, { start: 0, end: to.length })}`,
    replace(span, to),
  );
}

export function removal(what: string, text: string, span: Span): Fix {
  return fix(`Remove ${what}`, remove(text, span));
}
