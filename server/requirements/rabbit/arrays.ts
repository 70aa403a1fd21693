import { valueOf } from '../cpp/constants';
import { type Declared, type Layer, PARAMETERS, tokenOf } from '../cpp/declarations';
import type { Program } from '../cpp/program';
import type { Node } from '../cpp/syntax';
import { typeOf } from '../cpp/types';

/** A variable that holds many values: an array, a vector, or what a pointer leads to. */
export interface Table {
  readonly name: string;
  readonly token: Node;
  readonly element: string;
  readonly layers: readonly Layer[];
  /** NaN where a size is not a known constant. */
  readonly sizes: readonly number[];
  /** It has two dimensions or more, and each is an array's. */
  readonly isGrid: boolean;
}

export const BOARD_NAME = /(board|grid|world|field|map)$/i;
export const FOX_NAME = /fox/i;

/** Those that the program creates and can change, so no parameter, reference or table of directions. */
export function tablesOf(program: Program): Table[] {
  return program.variables.flatMap((variable) => {
    if (PARAMETERS.includes(variable.node.type)) return [];
    const { base, layers: all, isConst } = typeOf(program, variable);
    const layers = all.filter(({ kind }) => kind !== 'function');
    if (isConst || layers.length === 0 || layers[0].kind === 'reference') return [];
    return {
      name: variable.name,
      token: tokenOf(variable),
      element: base,
      layers,
      sizes: layers.map(({ kind, size }) => (kind === 'array' ? valueOf(program, size) : NaN)),
      isGrid: layers.length >= 2 && layers.every(({ kind }) => kind === 'array'),
    };
  });
}

/** One whose type we cannot see, as with `auto`, may be the array that a check looks for. */
export function untypedNamed(program: Program, name: RegExp): Declared | undefined {
  return program.variables.find(
    (one) =>
      name.test(one.name) &&
      !PARAMETERS.includes(one.node.type) &&
      one.layers.length === 0 &&
      !typeOf(program, one).isKnown,
  );
}
