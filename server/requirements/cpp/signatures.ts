import { type Declared, parametersOf, resultOf } from './declarations';
import type { Program } from './program';
import { shapeOf, typeOf } from './types';

/** Types as the handouts write them, such as `char*`. A constructor's result is empty. */
export interface Signature {
  readonly result: string;
  readonly parameters: readonly string[];
}

/** Undefined where a type is not known. `const`, references and further parameters with defaults change nothing. */
export function fits(program: Program, declared: Declared, wanted: Signature): boolean | undefined {
  const parameters = parametersOf(declared);
  const further = parameters.slice(wanted.parameters.length);
  if (parameters.length < wanted.parameters.length || further.some(({ value }) => !value)) return false;

  const matches = [
    isType(program, resultOf(declared), wanted.result),
    ...wanted.parameters.map((type, index) => isType(program, parameters[index], type)),
  ];
  if (matches.includes(false)) return false;
  return matches.includes(undefined) ? undefined : true;
}

function isType(program: Program, declared: Declared, wanted: string): boolean | undefined {
  const type = typeOf(program, declared);
  const marks = shapeOf(type).map(({ kind }) => (kind === 'pointer' || kind === 'array' ? '*' : '?'));
  return type.isKnown ? type.base + marks.join('') === wanted : undefined;
}
