import { expanded, type Macros } from './macros';

/** Undefined where it depends on the compiler, or is more than we read. */
export type Truth = boolean | undefined;

const SET_BY_COMPILERS = /^(_\w+|WIN32|WIN64|UNICODE|linux|unix)$/;

/** The condition of an `#if`, `#ifdef`, `#ifndef` or `#elif`, and the text after its line. */
export function truthOf(directive: string, condition: string, after: string, macros: Macros): Truth {
  // An include guard such as `_RABBIT_H_` looks like a compiler's name.
  const guard = /^\s*#\s*define\s+(\w+)/.exec(after)?.[1];
  const tested = directive === 'ifndef' ? condition : /^!\s*defined[\s(]*(\w+)[\s)]*$/.exec(condition)?.[1];
  if (guard && guard === tested) return !macros.has(guard);
  if (directive.endsWith('ndef')) return not(isDefined(condition, macros));
  if (directive.endsWith('def')) return isDefined(condition, macros);
  const terms = condition
    .replace(/\bdefined\s*\(\s*(\w+)\s*\)/g, 'defined $1')
    .replace(/^\(([^()]*)\)$/, '$1');
  if (/[()]/.test(terms)) return undefined;
  const all = (part: string): Truth =>
    not(any(part.split('&&').map((term) => not(truthOfTerm(term, macros)))));
  return any(terms.split('||').map(all));
}

function truthOfTerm(term: string, macros: Macros): Truth {
  const [, negation, asksIfDefined, name] = /^(!?)\s*(defined\s+)?(\w+)$/.exec(term.trim()) ?? [];
  if (!name) return undefined;
  const truth = asksIfDefined ? isDefined(name, macros) : isNonZero(expanded(name, macros).trim(), macros);
  return negation ? not(truth) : truth;
}

function isNonZero(value: string, macros: Macros): Truth {
  if (/^\d+$/.test(value)) return Number(value) !== 0;
  return value === 'true' || (/^\w+$/.test(value) ? isDefined(value, macros) : undefined);
}

function isDefined(name: string, macros: Macros): Truth {
  if (macros.has(name) || name === '__cplusplus') return true;
  return SET_BY_COMPILERS.test(name) ? undefined : false;
}

function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function any(truths: readonly Truth[]): Truth {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}
