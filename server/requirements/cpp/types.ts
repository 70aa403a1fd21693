import { ALIASES, type Declared, describedBy, type Layer } from './declarations';
import type { Program } from './program';
import { child, hasKeyword, lastName, type Node } from './syntax';

/** A type with `typedef` and `using` followed, and `std::array` and its kin taken apart. */
export interface Type {
  /** Such as `int` or `string`, without `std::`. Empty for a constructor. */
  readonly base: string;
  readonly layers: readonly Layer[];
  /** Of the thing itself: the elements of an array, but not what a pointer points at. */
  readonly isConst: boolean;
  /** False for `auto`, a template's parameter, or a name that is neither the student's nor a usual one. */
  readonly isKnown: boolean;
}

const MOST_ALIASES = 20;
const CONTAINERS = /^(vector|deque|list|unique_ptr|shared_ptr)$/;
const LIBRARY_TYPES = /^(w?string|string_view|[io]{0,2}(f|string)?stream|FILE|pair|tuple|map|set|tm|time_t)$/;
const SPELLINGS_OF_INT = /^(signed|signed int|int32_t)$/;

export function typeOf(program: Program, declared: Declared, depth = 0): Type {
  const { node, base } = declared;
  const inner = base && depth < MOST_ALIASES ? typeNamed(program, base, depth + 1) : undefined;
  const pointer = declared.layers.find(({ kind }) => kind === 'pointer');
  return {
    base: inner?.base ?? '',
    layers: [...declared.layers, ...(inner?.layers ?? [])],
    isConst:
      hasKeyword(node, 'constexpr') ||
      (pointer ? !!pointer.isConst : hasKeyword(node, 'const') || !!inner?.isConst),
    isKnown: inner?.isKnown ?? !base,
  };
}

function typeNamed(program: Program, written: Node, depth: number): Type {
  let node = written;
  while (node.type === 'qualified_identifier') node = child(node, 'name') ?? node.children[0];
  const name = lastName(node).text.replace(/\s+/g, ' ');

  const alias = program.lookUp(written, name);
  if (alias && ALIASES.includes(alias.node.type)) return typeOf(program, alias, depth);

  const [element, size] = child(node, 'arguments')?.children ?? [];
  if (element && (name === 'array' || CONTAINERS.test(name))) {
    const { layers, ...rest } = typeOf(program, describedBy(element), depth);
    const kind = name === 'array' ? 'array' : 'container';
    return { ...rest, layers: [{ kind, node, size }, ...layers] };
  }
  const isKnown =
    /^(primitive_type|sized_type_specifier|(struct|class|enum)_specifier)$/.test(node.type) ||
    LIBRARY_TYPES.test(name) ||
    program.typeNames.has(name);
  return { base: SPELLINGS_OF_INT.test(name) ? 'int' : name, layers: [], isConst: false, isKnown };
}

/** The layers of what a reference refers to. */
export function shapeOf({ layers }: Type): Layer[] {
  return layers.filter(({ kind }) => kind !== 'reference');
}
