import type { Span } from '../../core/text';

/** A node of tree-sitter's C++ grammar, with its place in a file's code. */
export interface Node extends Span {
  readonly type: string;
  /** What it is to its parent, such as `body`. */
  readonly field: string | undefined;
  readonly text: string;
  readonly parent: Node | undefined;
  readonly children: readonly Node[];
}

/** Stands for what the parser skipped, and for what it made up. */
export const ERROR = 'ERROR';
/** Anything deeper counts as an error, so that no walk overflows the stack. */
export const DEEPEST = 600;

export function child(node: Node | undefined, field: string): Node | undefined {
  return node?.children.find((one) => one.field === field);
}

export function childOfType(node: Node | undefined, type: string): Node | undefined {
  return node?.children.find((one) => one.type === type);
}

/** The node itself and all under it, in the order of the text. */
export function descendants(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const one of node.children) descendants(one, found);
  return found;
}

export function enclosing(node: Node, ...types: string[]): Node | undefined {
  let outer = node.parent;
  while (outer && !types.includes(outer.type)) outer = outer.parent;
  return outer;
}

export function isWithin(node: Node, outer: Node | undefined): boolean {
  return node === outer || (node.parent !== undefined && isWithin(node.parent, outer));
}

export function withoutParentheses(node: Node): Node {
  return node.type === 'parenthesized_expression' && node.children[0]
    ? withoutParentheses(node.children[0])
    : node;
}

/** The `play` of `play`, `game.play`, `this->play` and `RobotGame::play`. */
export function lastName(node: Node): Node {
  const inner = child(node, 'name') ?? child(node, 'field');
  return inner ? lastName(inner) : node;
}

export function calleeOf(node: Node): string | undefined {
  const callee = node.type === 'call_expression' ? child(node, 'function') : undefined;
  return callee && lastName(withoutParentheses(callee)).text;
}

export function isName({ type }: Node): boolean {
  return type === 'identifier' || type === 'field_identifier' || type === 'type_identifier';
}

export function hasKeyword(node: Node, ...keywords: string[]): boolean {
  return node.children.some(({ field, text }) => !field && keywords.includes(text));
}
