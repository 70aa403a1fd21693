import { applyEdits, type Edit } from '../../core/text';
import { LITERAL, WORD } from './tokens';

export interface Macro {
  readonly parameters?: readonly string[];
  readonly body: string;
}

export type Macros = ReadonlyMap<string, Macro>;

/** Together, these stop macros that multiply. What is left stays a name, which no check accuses. */
const DEEPEST = 8;
const LONGEST_EXPANSION = 4_000;

const TOKEN = new RegExp(`${LITERAL}|${WORD}`, 'g');
const DEFINITION = new RegExp(String.raw`^(${WORD})(?:\(([^)]*)\))?([^]*)`);

/** Reads what follows `#define`. */
export function macroFrom(definition: string): [string, Macro] | undefined {
  const [, name, list, body] = DEFINITION.exec(definition) ?? [];
  const parameters = list?.split(',').map((parameter) => parameter.trim().replace('...', '__VA_ARGS__'));
  return name ? [name, { parameters, body: body.trim() }] : undefined;
}

/** Each use of a macro in code that has no comments, with what it stands for. */
export function expansionsIn(code: string, macros: Macros, active: readonly string[] = []): Edit[] {
  const edits: Edit[] = [];
  // Most programs define an include guard and nothing else.
  if (active.length > DEEPEST || ![...macros.keys()].some((name) => code.includes(name))) return edits;
  for (const { 0: name, index: start } of code.matchAll(TOKEN)) {
    const macro = macros.get(name);
    if (!macro || active.includes(name) || start < (edits.at(-1)?.end ?? 0)) continue;
    const afterName = start + name.length;
    const call = macro.parameters ? callAt(code, afterName) : { values: [], end: afterName };
    if (!call) continue;
    const values = call.values.map((value) => expanded(value, macros, [...active, '']));
    const text = expanded(substituted(macro, values), macros, [...active, name]);
    if (text.length <= LONGEST_EXPANSION) edits.push({ start, end: call.end, text: ` ${text} ` });
    else if (active.length > 0) return [{ start, end: call.end, text }];
  }
  return edits;
}

export function expanded(code: string, macros: Macros, active: readonly string[] = []): string {
  return applyEdits(code, expansionsIn(code, macros, active));
}

function substituted({ parameters = [], body }: Macro, values: readonly string[]): string {
  const valueOf = (token: string): string => {
    const index = parameters.indexOf(token);
    if (index < 0) return token;
    return token === '__VA_ARGS__' ? values.slice(index).join(',') : (values[index] ?? '');
  };
  return body
    .replace(/(?<!#)#\s*(\w+)/g, (whole, name: string) => (parameters.includes(name) ? '""' : whole))
    .replace(TOKEN, valueOf)
    .split('##')
    .map((piece) => piece.trim())
    .join('');
}

function callAt(code: string, offset: number): { values: string[]; end: number } | undefined {
  const rest = code.slice(offset, offset + LONGEST_EXPANSION);
  if (!/^\s*\(/.test(rest)) return undefined;
  const values: string[] = [];
  let [depth, start] = [0, rest.indexOf('(') + 1];
  for (const { 0: token, index } of rest.matchAll(new RegExp(`${LITERAL}|[(),]`, 'g'))) {
    depth += Number(token === '(') - Number(token === ')');
    if (depth === 0 || (depth === 1 && token === ',')) {
      values.push(rest.slice(start, index));
      start = index + 1;
    }
    if (depth === 0) return { values, end: offset + start };
  }
  return undefined;
}
