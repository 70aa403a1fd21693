import { remove } from './lines';
import type { Problem } from './problem';
import { type Edit, replace, type Span } from './text';
import { excerpt } from './wording';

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
  const shown = excerpt(to, { start: 0, end: to.length });
  return fix(`Change "${excerpt(text, span)}" to ${shown}`, replace(span, to));
}

export function removal(what: string, text: string, span: Span): Fix {
  return fix(`Remove ${what}`, remove(text, span));
}
