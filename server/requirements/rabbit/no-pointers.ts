import { type Check, type Finding, unsure, wrong } from '../check';
import { type Declared, describedBy, isDefinition, tokenOf } from '../cpp/declarations';
import type { Program } from '../cpp/program';
import { child, enclosing, type Node, withoutParentheses } from '../cpp/syntax';
import { typeOf } from '../cpp/types';

const BAN = 'You may not use pointers.';

export const NO_POINTERS: Check = {
  id: 'no-pointers',
  title: 'No pointers',
  advice: 'Use a reference (int& row), an array (char board[][WIDTH]) or a string instead.',
  clue: /\*|\bnew\b/,
  isBan: true,
  find(program) {
    const inTemplates = program
      .nodes('type_descriptor')
      .filter(
        ({ parent }) => parent?.type === 'template_argument_list' && parent.parent?.type === 'template_type',
      );
    const findings = [
      ...[...program.declared, ...inTemplates.map((node) => describedBy(node))].flatMap((one) =>
        starIn(program, one),
      ),
      ...program.variables
        .filter(isAutoAddress)
        .map((one) => wrong(`${BAN} An address is one.`, tokenOf(one))),
    ];
    const allocations = program
      .nodes('new_expression')
      .map((node) => wrong(`${BAN} new makes one.`, { ...node, end: node.start + 'new'.length }));
    const smart = program
      .nodes('type_identifier', 'identifier')
      .filter(({ text }) => /^((unique|shared)_ptr|make_(unique|shared))$/.test(text));
    return [
      ...findings,
      ...allocations,
      ...smart.map((node) => unsure(`${BAN} Ask your instructor whether a smart pointer counts.`, node)),
    ];
  },
};

function starIn(program: Program, declared: Declared): Finding[] {
  const star = declared.layers.findLast(({ kind }) => kind === 'pointer')?.node;
  // `rows * columns;` parses as a declaration too.
  if (!star || (declared.base && isProduct(program, declared.base))) return [];

  const token = { ...star, end: Math.max(declared.fullName?.end ?? 0, star.start + 1) };
  const isCertain =
    typeOf(program, declared).isKnown ||
    declared.base?.type === 'placeholder_type_specifier' ||
    isDefinition(declared) ||
    enclosing(declared.node, 'compound_statement', 'function_definition')?.type === 'function_definition';
  return [isCertain ? wrong(BAN, token) : unsure(`${BAN} Check whether this is one.`, token)];
}

function isProduct(program: Program, base: Node): boolean {
  return base.type === 'type_identifier' && program.isValueName(base.text);
}

function isAutoAddress({ base, layers, value }: Declared): boolean {
  if (base?.text !== 'auto' || layers.length > 0 || !value) return false;
  const expression = withoutParentheses(value);
  return expression.type === 'pointer_expression' && child(expression, 'operator')?.text === '&';
}
