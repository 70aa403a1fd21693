import type { Span } from '../../core/text';
import { blocksIn } from './blocks';
import { enclosing, type Node } from './syntax';

const LISTS = ['translation_unit', 'declaration_list', 'field_declaration_list', 'compound_statement'];
const EVERYWHERE: Span = { start: 0, end: Infinity };

/** The parts of a file's code that the parser may have misread, given its error nodes. */
export function doubtsIn(root: Node, errors: readonly Node[]): Span[] {
  // One stray brace turns local variables into globals, and functions into statements.
  if (errors.length > 0 && !isBalanced(root)) return [EVERYWHERE];
  return errors.map((error) =>
    isBalanced(error) ? surroundingsOf(error) : (enclosing(error, 'function_definition') ?? EVERYWHERE),
  );
}

function isBalanced({ text }: Node): boolean {
  return blocksIn(text).isBalanced;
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
