import { child, childOfType, hasKeyword, lastName, type Node } from './syntax';

/** One step from a name to its base type: `char* rows[9]` is an array, then a pointer. */
export interface Layer {
  readonly kind: 'pointer' | 'reference' | 'array' | 'function' | 'container';
  readonly node: Node;
  readonly size?: Node;
  readonly isConst?: boolean;
}

/** One declared thing: a variable, a parameter, a member, a function, an enumerator or a type's other name. */
export interface Declared {
  /** The declaration, which may declare others too. */
  readonly node: Node;
  /** As written, with any `RobotGame::`. A parameter may have none. */
  readonly fullName?: Node;
  readonly name: string;
  readonly base?: Node;
  readonly layers: readonly Layer[];
  readonly value?: Node;
}

const LAYER_KINDS = new Map(
  (['pointer', 'reference', 'array', 'function'] as const).flatMap((kind) => [
    [`${kind}_declarator`, kind],
    [`abstract_${kind}_declarator`, kind],
  ]),
);

export const PARAMETERS = ['parameter_declaration', 'optional_parameter_declaration'];
export const ALIASES = ['type_definition', 'alias_declaration'];
export const DECLARATIONS = new Set([
  ...PARAMETERS,
  ...ALIASES,
  'enumerator',
  'declaration',
  'field_declaration',
  'for_range_loop',
  'function_definition',
]);

export function declaredBy(node: Node): Declared[] {
  if (node.type === 'enumerator' || node.type === 'alias_declaration') {
    const [fullName, type] = [child(node, 'name'), child(node, 'type')];
    const described = type ? describedBy(type) : { layers: [], value: child(node, 'value') };
    return [{ ...described, node, fullName, name: fullName?.text ?? '' }];
  }
  if (!DECLARATIONS.has(node.type)) return [];
  const declarators = node.children.filter(({ field }) => field === 'declarator');
  if (declarators.length === 0 && PARAMETERS.includes(node.type)) return [describedBy(node)];
  return declarators.map((declarator) => describedBy(node, declarator));
}

/** Also reads a type with no name, such as a template's argument. */
export function describedBy(node: Node, declarator = child(node, 'declarator')): Declared {
  const layers: Layer[] = [];
  let inner = declarator;
  while (inner?.type.endsWith('declarator')) {
    const kind = LAYER_KINDS.get(inner.type);
    if (kind)
      layers.unshift({ kind, node: inner, size: child(inner, 'size'), isConst: hasKeyword(inner, 'const') });
    const wraps = kind === 'reference' || /parenthesized|attributed/.test(inner.type);
    inner = wraps
      ? inner.children.find(({ type }) => /(declarator|identifier)$/.test(type))
      : child(inner, 'declarator');
  }
  const next = declarator && node.children[node.children.indexOf(declarator) + 1];
  const value = child(declarator, 'value') ?? (next?.field?.endsWith('value') ? next : undefined);
  const name = inner ? lastName(inner).text.replace(/\s/g, '') : '';
  return { node, fullName: inner, name, base: child(node, 'type'), layers, value };
}

/** Where to put a squiggle. */
export function tokenOf({ fullName, node }: Declared): Node {
  return fullName ? lastName(fullName) : node;
}

export function parametersOf({ layers }: Declared): Declared[] {
  const list = child(layers[0]?.node, 'parameters')?.children ?? [];
  return list.filter(({ text }) => text !== 'void').flatMap(declaredBy);
}

/** `auto play() -> void` has its result at the end. */
export function resultOf(declared: Declared): Declared {
  const trailing = childOfType(declared.layers[0]?.node, 'trailing_return_type')?.children[0];
  return trailing ? describedBy(trailing) : { ...declared, layers: declared.layers.slice(1) };
}

export function isDefinition({ node }: Declared): boolean {
  return node.type === 'function_definition';
}

export function isOutsideFunctions(node: Node): boolean {
  const outer = node.parent?.type;
  return outer === 'translation_unit' || outer === 'declaration_list' || outer === 'linkage_specification';
}
