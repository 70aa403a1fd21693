import { calleeOf, child, lastName, type Node, withoutParentheses } from '../cpp/syntax';

export function allocates(node: Node): boolean {
  return node.type === 'new_expression' || /^(m|c|re)alloc$/.test(calleeOf(node) ?? '');
}

/** What a `delete` or a `free` is given. */
export function freedBy(node: Node): Node | undefined {
  if (node.type === 'delete_expression') return node.children.map(withoutParentheses).at(-1);
  return calleeOf(node) === 'free' ? child(node, 'arguments')?.children[0] : undefined;
}

/** Whether an expression is this variable, with or without `this->`. */
export function isVariable(name: string, node: Node | undefined): boolean {
  return node !== undefined && lastName(withoutParentheses(node)).text === name;
}

export function isRowOf(name: string, node: Node | undefined): boolean {
  return node?.type === 'subscript_expression' && isVariable(name, child(node, 'argument'));
}
