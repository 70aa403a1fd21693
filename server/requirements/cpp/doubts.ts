import type { Span } from '../../core/text';
import { descendants, ERROR, type Node } from './syntax';
import { LITERAL } from './tokens';

const LISTS = ['translation_unit', 'declaration_list', 'field_declaration_list', 'compound_statement'];
const LITERALS = new RegExp(LITERAL, 'g');

/** The parts of a file's code that the parser may have misread. */
export function doubtsIn(root: Node): Span[] {
  const errors = descendants(root).filter(({ type }) => type === ERROR);
  // One stray brace turns local variables into globals, and functions into statements.
  return errors.every(hasPairedBraces) ? errors.map(surroundingsOf) : [{ start: 0, end: Infinity }];
}

function hasPairedBraces({ text }: Node): boolean {
  let depth = 0;
  for (const [brace] of text.replace(LITERALS, '').matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

/** The statement or declaration that holds the error. If the error may be the start of the next, that too. */
function surroundingsOf(error: Node): Span {
  let item = error;
  while (item.parent && !LISTS.includes(item.parent.type)) item = item.parent;
  const siblings = item.parent?.children ?? [];
  const next = error.end === item.end ? siblings[siblings.indexOf(item) + 1] : undefined;
  const end =
    next?.type === 'function_definition' ? next.children[next.children.length - 1].start : next?.end;
  return { start: item.start, end: end ?? item.end };
}
