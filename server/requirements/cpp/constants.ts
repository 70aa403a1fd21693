import type { Declared } from './declarations';
import type { Program } from './program';
import { child, type Node } from './syntax';
import { typeOf } from './types';

/** Also ends a constant that is defined by itself. */
const MOST_STEPS = 200;

const OPERATIONS = new Map<string | undefined, (left: number, right: number) => number>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => Math.trunc(left / right)],
]);

/** The whole number that an expression always is, or NaN. */
export function valueOf(program: Program, expression: Node | undefined): number {
  let steps = 0;

  function evaluate(node: Node | undefined): number {
    if (!node || ++steps > MOST_STEPS) return NaN;
    const operate = OPERATIONS.get(child(node, 'operator')?.text) ?? (() => NaN);
    switch (node.type) {
      case 'number_literal':
        return Number(node.text.replace(/'|[ul]+$/gi, '').replace(/^0(?=\d)/, '0o'));
      case 'true':
      case 'false':
        return Number(node.type === 'true');
      case 'binary_expression':
        return operate(evaluate(child(node, 'left')), evaluate(child(node, 'right')));
      case 'unary_expression':
        return operate(0, evaluate(child(node, 'argument')));
      case 'parenthesized_expression':
      case 'initializer_list':
      case 'argument_list':
      case 'type_descriptor':
        return node.children.length === 1 ? evaluate(node.children[0]) : NaN;
      case 'identifier':
      case 'type_identifier':
      case 'qualified_identifier':
        return evaluate(constantValueOf(program.lookUp(node)));
      default:
        return NaN;
    }
  }

  function constantValueOf(declared: Declared | undefined): Node | undefined {
    if (!declared || declared.node.type.includes('parameter')) return undefined;
    return declared.node.type === 'enumerator' || typeOf(program, declared).isConst
      ? declared.value
      : undefined;
  }

  return evaluate(expression);
}
