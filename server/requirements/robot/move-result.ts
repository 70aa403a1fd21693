import { type Check, type Finding, missing, unsure, wrong } from '../check';
import { valueOf } from '../cpp/constants';
import { type Declared, parametersOf, tokenOf } from '../cpp/declarations';
import type { Program } from '../cpp/program';
import { calleeOf, child, descendants, enclosing, type Node, withoutParentheses } from '../cpp/syntax';
import { lacking, methodsNamed } from './game-class';

/** Where a variable's value is only read. Anywhere else, as in a call, it may be changed. */
const READERS =
  /^((binary|unary|cast)_expression|condition_clause|return_statement|subscript_argument_list|for_statement)$/;

export const MOVE_RESULT: Check = {
  id: 'move-result',
  title: 'moveRobot returns the number of spaces moved',
  advice:
    'Count the spaces that the robot really moves, and return that, so that the caller can tell when it hit an edge.',
  clue: /\b(return|moveRobot|class)\b|\+\+|--|[^=!<>]=[^=]/,
  find(program) {
    const { defined } = methodsNamed(program, 'moveRobot');
    if (defined.length === 0) return [lacking(program, 'moveRobot is not written.')];
    const findings = defined.map((definition) => findingsFor(program, definition));
    return findings.some(({ length }) => length === 0) ? [] : findings[0];
  },
};

function findingsFor(program: Program, definition: Declared): Finding[] {
  const code = descendants(definition.node);
  const returns = code.filter(
    (node) =>
      node.type === 'return_statement' &&
      enclosing(node, 'lambda_expression', 'function_definition') === definition.node,
  );
  const values = returns.flatMap(({ children }) => children).map(withoutParentheses);
  if (values.length === 0) return [missing('moveRobot returns nothing.', tokenOf(definition))];

  const isUnchanged = (name: string): boolean =>
    code.every((node) => node.type !== 'identifier' || node.text !== name || isRead(node));
  const spaces = parametersOf(definition).at(0)?.name;
  const isArgument = ({ text }: Node): boolean => text === spaces && isUnchanged(text);
  const isConstant = (value: Node): boolean => !Number.isNaN(valueOf(program, value));
  const isIdleCounter = (value: Node): boolean => {
    const counter = value.type === 'identifier' ? program.lookUp(value) : undefined;
    return (
      !!counter?.value &&
      counter.node.type === 'declaration' &&
      code.includes(counter.node) &&
      isConstant(counter.value) &&
      isUnchanged(value.text)
    );
  };

  // A bare `return 0;`, or an early return with nothing after it, is a function that is not written yet.
  const statements = child(definition.node, 'body')?.children ?? [];
  const isWritten = statements.length > 1 && statements.at(-1)?.type === 'return_statement';
  const accuse = (message: string): Finding[] =>
    values.map((value) => (isWritten ? wrong : missing)(message, value));

  if (values.every(isConstant)) return accuse('moveRobot always returns a constant.');
  if (values.every(isArgument))
    return accuse('moveRobot always returns its argument, even when the robot stops short.');
  if (values.every(isIdleCounter))
    return [missing('moveRobot returns a variable that it never changes.', values[0])];
  return values.every((value) => isConstant(value) || isArgument(value))
    ? [
        unsure(
          'moveRobot returns a constant or its argument. Check what it returns when the robot stops short.',
          values[0],
        ),
      ]
    : [];
}

function isRead({ parent, field }: Node): boolean {
  if (!parent || field === 'declarator') return true;
  if (parent.type === 'parenthesized_expression' || parent.type === 'conditional_expression')
    return isRead(parent);
  if (parent.type === 'assignment_expression') return field === 'right';
  if (parent.type === 'init_declarator') return child(parent, 'declarator')?.type === 'identifier';
  if (parent.type === 'argument_list') return !!parent.parent && calleeOf(parent.parent) === 'abs';
  return READERS.test(parent.type) && child(parent, 'operator')?.text !== '>>';
}
