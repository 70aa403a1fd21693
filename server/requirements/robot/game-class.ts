import { type Finding, missing, unsure } from '../check';
import { type Declared, isDefinition } from '../cpp/declarations';
import type { Program } from '../cpp/program';
import { child, childOfType, descendants, lastName, type Node } from '../cpp/syntax';
import { shapeOf, typeOf } from '../cpp/types';

export const BOARD = 'm_pBoard';

/** A misspelt name is reported once, by its own check. The others take it for the right one. */
export function isSpellingOf(wanted: string, name: string | undefined): boolean {
  return name !== undefined && plain(name) === plain(wanted);
}

export function gameClassOf(program: Program): Node | undefined {
  const classes = program.nodes('class_specifier', 'struct_specifier').filter((node) => child(node, 'body'));
  const nameOf = (node: Node): string | undefined => child(node, 'name')?.text;
  const hasMethod = (node: Node, name: string): boolean =>
    program.named(name).some((one) => one.node.parent?.parent === node);
  return (
    classes.find((node) => nameOf(node) === 'RobotGame') ??
    classes.find((node) => isSpellingOf('RobotGame', nameOf(node))) ??
    classes.find((node) => hasMethod(node, 'loadRow') && hasMethod(node, 'moveRobot'))
  );
}

/** A member's declarations in the class, and its definitions outside it. */
export function methodsNamed(program: Program, name: string): { declared: Declared[]; defined: Declared[] } {
  const game = gameClassOf(program);
  const className = child(game, 'name')?.text ?? 'RobotGame';
  const wanted = plain(name.replace('RobotGame', className));
  const named = program.functions.filter((one) => plain(one.name) === wanted);
  const declared = named.filter(({ node }) => isMemberOf(game, node));
  const defined = named.filter(
    (one) =>
      isDefinition(one) &&
      (declared.includes(one) ||
        (one.fullName &&
          lastName(one.fullName).parent?.children[0].text === className &&
          one.fullName.type === 'qualified_identifier')),
  );
  return { declared, defined };
}

/** Every node of a member's definitions, and of the functions that they call. */
export function codeRunBy(program: Program, name: string): Node[] {
  return program.reachedFrom(methodsNamed(program, name).defined).flatMap(({ node }) => descendants(node));
}

/** `m_pBoard`, or the member that plainly stands in for it. */
export function boardOf(program: Program): Declared | undefined {
  const game = gameClassOf(program);
  const fields = program.variables.filter(({ node }) => isMemberOf(game, node));
  const isTable = (field: Declared): boolean => {
    const type = typeOf(program, field);
    return shapeOf(type).length + Number(type.base === 'string') >= 2;
  };
  return (
    fields.find(({ name }) => name === BOARD) ??
    fields.find(({ name }) => isSpellingOf(BOARD, name)) ??
    fields.find((field) => /(board|grid|map)$/i.test(field.name) && isTable(field))
  );
}

/** What a class lacks, it may inherit. */
export function lacking(program: Program, message: string): Finding {
  const game = gameClassOf(program);
  const name = child(game, 'name');
  return childOfType(game, 'base_class_clause')
    ? unsure(`${message} Check whether it inherits one.`, name)
    : missing(message, name);
}

function plain(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}

function isMemberOf(game: Node | undefined, node: Node): boolean {
  const item = node.parent?.type === 'template_declaration' ? node.parent : node;
  return game !== undefined && item.parent?.parent === game;
}
