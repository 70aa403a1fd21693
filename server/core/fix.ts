import { remove } from './lines';
import type { Problem } from './problem';
import { type Edit, replace, type Span } from './text';

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** Whether Fix all may apply it. A guess, or the removal of something that may be meant, is not evident. */
  readonly isEvident: boolean;
}

/** The fixes for one of a file's problems, best first. */
export type Fixer = (problem: Problem) => Fix[];

export function fix(title: string, ...edits: Edit[]): Fix {
  return { title, edits, isEvident: true };
}

export function changeTo(span: Span, text: string): Fix {
  return fix(`Change to ${text}`, replace(span, text));
}

export function removal(what: string, text: string, span: Span): Fix {
  return fix(`Remove ${what}`, remove(text, span));
}

export function optional(offered: Fix): Fix {
  return { ...offered, isEvident: false };
}
