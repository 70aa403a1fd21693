import { type Span, textOf } from '../../core/text';
import {
  ALIASES,
  DECLARATIONS,
  type Declared,
  declaredBy,
  isDefinition,
  isOutsideFunctions,
  parametersOf,
} from './declarations';
import { doubtsIn } from './doubts';
import { addTo } from './groups';
import type { Preprocessed } from './preprocess';
import { child, descendants, enclosing, ERROR, isName, isWithin, type Node } from './syntax';

export interface ParsedFile extends Preprocessed {
  readonly root: Node;
}

const SCOPES = [
  'compound_statement',
  'for_statement',
  'for_range_loop',
  'function_definition',
  'lambda_expression',
  'declaration',
  'field_declaration',
  'field_declaration_list',
];

/** The scope of globals and of members, which can be named from anywhere. */
const SHARED = 'shared';
type ByScope = Map<Node | typeof SHARED, Declared[]>;

/** A solution's parsed files, and what the checks ask of them. */
export class Program {
  readonly declared: readonly Declared[];
  /** Declarations and definitions, of members too. */
  readonly functions: readonly Declared[];
  /** Parameters and members too. */
  readonly variables: readonly Declared[];
  /** Of the student's classes, structs and enums. */
  readonly typeNames: ReadonlySet<string | undefined>;
  private readonly byType = new Map<string, Node[]>();
  private readonly byName = new Map<string, Declared[]>();
  private readonly scopesByName = new Map<string, ByScope>();
  private readonly doubts: ReadonlyMap<ParsedFile, readonly Span[]>;

  constructor(
    readonly files: readonly ParsedFile[],
    setAside: ReadonlySet<Node> = new Set(),
  ) {
    const declared: Declared[] = [];
    const index = (node: Node): void => {
      if (setAside.has(node)) return;
      addTo(this.byType, node.type, node);
      if (DECLARATIONS.has(node.type)) declared.push(...declaredBy(node));
      for (const one of node.children) index(one);
    };
    for (const { root } of files) index(root);
    for (const one of declared) addTo(this.byName, one.name, one);
    this.declared = declared;
    this.functions = declared.filter((one) => this.isFunction(one));
    this.variables = declared.filter(
      (one) => isValue(one) && one.node.type !== 'enumerator' && !this.isFunction(one),
    );
    const types = this.nodes('class_specifier', 'struct_specifier', 'enum_specifier');
    this.typeNames = new Set(types.map((type) => child(type, 'name')?.text));
    const errorsIn = (root: Node): Node[] => this.nodes(ERROR).filter((error) => isWithin(error, root));
    this.doubts = new Map(files.map((file) => [file, doubtsIn(file.root, errorsIn(file.root))]));
  }

  nodes(...types: string[]): Node[] {
    return ([] as Node[]).concat(...types.map((type) => this.byType.get(type) ?? []));
  }

  named(name: string): readonly Declared[] {
    return this.byName.get(name) ?? [];
  }

  fileOf(node: Node): ParsedFile {
    return this.files.find(({ root }) => isWithin(node, root))!;
  }

  /** What a name means where it is used. Nothing, if it is not the student's or could be several things. */
  lookUp(use: Node, name = use.text): Declared | undefined {
    const byScope = this.scopesOf(name.replace(/^.*::\s*/s, ''));
    if (byScope.size === 0) return undefined;
    for (let scope = enclosing(use, ...SCOPES); scope; scope = enclosing(scope, ...SCOPES)) {
      const local = byScope.get(scope)?.findLast(({ node }) => node.start <= use.start);
      if (local) return local;
    }
    const shared = byScope.get(SHARED) ?? [];
    const near = shared.filter(({ node }) => this.fileOf(node) === this.fileOf(use));
    const valued = shared.filter(({ value }) => value);
    return [shared, valued, near].find(({ length }) => length === 1)?.[0];
  }

  /** Whether the student has a variable or a constant of this name, so that `name * x` is a product. */
  isValueName(name: string): boolean {
    return this.named(name).some((one) => isValue(one) && !isDefinition(one));
  }

  /** These, and the definitions of all the functions that they name, directly or not. */
  reachedFrom(starts: readonly Declared[]): Declared[] {
    const reached = new Set(starts);
    for (const { node } of reached) {
      for (const use of namesUsedBy(node)) {
        for (const one of this.named(use.text)) if (isDefinition(one)) reached.add(one);
      }
    }
    return [...reached];
  }

  isInDoubt(node: Node): boolean {
    return !!this.doubts
      .get(this.fileOf(node))
      ?.some(({ start, end }) => start <= node.start && node.start < end);
  }

  /** Whether code that was not read, or not understood, may hold this. */
  mayHide(clue: RegExp): boolean {
    return [...this.doubts].some(
      ([{ text, code, undecided, isIncomplete }, doubts]) =>
        isIncomplete ||
        undecided.some((span) => clue.test(textOf(text, span))) ||
        doubts.some((span) => clue.test(textOf(code, span))),
    );
  }

  private scopesOf(name: string): ByScope {
    const known = this.scopesByName.get(name);
    if (known) return known;
    const byScope: ByScope = new Map();
    this.scopesByName.set(name, byScope);
    for (const one of this.named(name)) {
      const scope = scopeOf(one);
      if (scope) addTo(byScope, scope, one);
      if (!scope || scope.type === 'field_declaration_list') addTo(byScope, SHARED, one);
    }
    return byScope;
  }

  /** `ifstream in(name);` parses as a function whose parameter has the type `name`. */
  private isFunction(declared: Declared): boolean {
    if (declared.layers[0]?.kind !== 'function' || !isValue(declared)) return false;
    if (isDefinition(declared) || declared.node.parent?.type === 'field_declaration_list') return true;
    const isLocal =
      !isOutsideFunctions(declared.node) && declared.node.parent?.type !== 'template_declaration';
    return !parametersOf(declared).some(
      ({ base }) => base && (isLocal ? this.isValueName(base.text) : this.isSharedValue(base.text)),
    );
  }

  private isSharedValue(name: string): boolean {
    return this.named(name).some((one) => isValue(one) && !scopeOf(one));
  }
}

function namesUsedBy(definition: Node): Node[] {
  return definition.children
    .filter(({ field }) => field !== 'declarator')
    .flatMap((part) => descendants(part))
    .filter(isName);
}

function isValue({ node }: Declared): boolean {
  return !ALIASES.includes(node.type);
}

function scopeOf({ node }: Declared): Node | undefined {
  return node.type === 'for_range_loop' ? node : enclosing(node, ...SCOPES);
}
