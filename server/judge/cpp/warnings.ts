import { closingOf, lineOf } from './code';
import type { Diagnostic, Place } from './diagnostics';
import { type CodeRemark, locationOf, placeIn } from './errors';
import type { Source } from './sources';

/** Every compiler knows these two, which is not so of single warnings. The rest only keep the output short. */
export const WARNING_FLAGS = [
  '-Wall',
  '-Wextra',
  ...[
    'sign-compare',
    'unused-parameter',
    'unused-variable',
    'write-strings',
    'char-subscripts',
    'reorder',
  ].map((name) => `-Wno-${name}`),
];

export const UNSET_WARNING = 'unset-variable';
const MOST_WARNINGS = 30;
const MOST_LOOPS = 300;

interface Kind {
  readonly id: string;
  /** Matches the option and then the message, in the words of GCC or clang. */
  readonly said: RegExp;
  /** Matches the student's line. */
  readonly line?: RegExp;
  readonly describe: (name: string) => string;
}

const MISSING_RETURN = /^-Wreturn-type .*(no return statement|control reaches end|does not return a value)/;
const STRAY_SEMICOLON = (): string =>
  'This semicolon ends the if or the loop, so what follows it always runs, and runs once. Delete the semicolon.';

const KINDS: readonly Kind[] = [
  {
    id: 'missing-return',
    said: MISSING_RETURN,
    describe: () => 'This function can reach its end without returning a value. Give every path a return.',
  },
  {
    id: 'assignment-in-condition',
    said: /^-Wparentheses .*assignment/,
    describe: () =>
      'This condition assigns with =. To compare, write ==. If you do mean to assign, put brackets round it.',
  },
  {
    id: UNSET_WARNING,
    said: /^-W(maybe-|sometimes-)?uninitialized /,
    describe: (name) => `${name} may be read here before it has a value. Give it one where it is declared.`,
  },
  { id: 'stray-semicolon', said: /^-Wempty-body /, describe: STRAY_SEMICOLON },
  {
    id: 'stray-semicolon',
    said: /^-Wmisleading-indentation /,
    line: /^\s*(for|while|if)\s*\([^;]*(;[^;]*;[^;]*)?\)\s*;\s*\{?$/,
    describe: STRAY_SEMICOLON,
  },
  {
    id: 'missing-braces',
    said: /^-Wmisleading-indentation /,
    describe: () =>
      'Only one statement belongs to this if or loop, though more are indented. Put braces round them all.',
  },
  {
    id: 'no-effect',
    said: /^-W(unused-comparison |unused-value (statement has no effect|value computed is not used|expression result unused))/,
    describe: () =>
      'This statement works out a value and throws it away. Check for == in place of =, or + in place of +=.',
  },
  {
    id: 'compares-addresses',
    said: /^-W(address comparison with string literal|string-compare result of comparison against a string)/,
    describe: () => 'This compares where two C strings are, and not their letters. Use strcmp, or a string.',
  },
  {
    id: 'constant-condition',
    said: /^-W(bool-compare|tautological-(constant-out-of-range-|overlap-)?compare|parentheses comparisons like|constant-logical-operand)/,
    describe: () =>
      'This test does not say what it seems to. Write each comparison in full, as in 0 <= x && x < size.',
  },
  {
    id: 'returns-local',
    said: /^-Wreturn-(local-addr|stack-address) /,
    describe: () =>
      'This returns the address of a local variable, which ends with the function. Return a copy of its value.',
  },
  {
    id: 'falls-through',
    said: /^-Wimplicit-fallthrough/,
    describe: () =>
      'One case of this switch runs on into the next. Add a break, unless that is what you mean.',
  },
  {
    id: 'divides-by-zero',
    said: /^-Wdiv(ision)?-by-zero /,
    describe: () => 'This divides by zero. Check the number after / or %.',
  },
  {
    id: 'size-of-parameter',
    said: /^-Wsizeof-(array-argument|pointer-div) /,
    describe: () => 'sizeof gives the size of a pointer here, and not of the array. Pass the length as well.',
  },
  {
    id: 'endless-recursion',
    said: /^-Winfinite-recursion /,
    describe: () => 'This function always calls itself, so it never ends. Give it a path that returns.',
  },
];

/** Those that point at likely mistakes, in a beginner's words. */
export function readWarnings(
  said: readonly Diagnostic[],
  folder: string,
  program: readonly Source[],
): CodeRemark[] {
  const found = new Map<string, CodeRemark>();
  for (const { severity, option, message, place, isInOwnFile, notes } of said) {
    if (severity !== 'warning' || !place || !isInOwnFile) continue;
    // GCC suspects every array that is passed as const before it is filled.
    if (notes.some((note) => note.message.startsWith('by argument'))) continue;
    const { text } = lineOf(program.find(({ path }) => path === place.path)?.code ?? '', place.line);
    const kind = KINDS.find(
      ({ said, line }) => said.test(`${option} ${message}`) && (line?.test(text) ?? true),
    );
    if (!kind || (kind.said === MISSING_RETURN && endsMain(place, program))) continue;
    const name = /'(?:.*[>.:])?(\w+)'/.exec(message)?.[1] ?? 'A variable';
    const remark = { id: kind.id, message: kind.describe(name), location: locationOf(folder, place) };
    found.set(`${place.path}:${place.line} ${kind.id}`, remark);
  }
  for (const place of program.flatMap(emptyLoopsIn)) {
    const remark = { id: 'stray-semicolon', message: STRAY_SEMICOLON(), location: locationOf(folder, place) };
    found.set(`${place.path}:${place.line} ${remark.id}`, remark);
  }
  return [...found.values()].slice(0, MOST_WARNINGS);
}

/** A loop that ends in a semicolon before a block. GCC sees that only by the indentation, and only from version 6. */
function emptyLoopsIn(source: Source): Place[] {
  const { statements } = source;
  const loops = [...statements.matchAll(/\bfor\s*\(|\bwhile(?<!\}\s*while)\s*\(/g)].slice(0, MOST_LOOPS);
  return loops
    .map(({ 0: { length }, index }) => closingOf(statements, index + length - 1) + 1)
    .filter((end) => /^\s*;\s*\{/.test(statements.slice(end, end + 200)))
    .map((end) => placeIn(source, end));
}

/** The closing braces of the functions that may end without a value. */
export function openEndsIn(said: readonly Diagnostic[], program: readonly Source[]): Place[] {
  return said.flatMap(({ option, message, place, isInOwnFile }) =>
    place && isInOwnFile && MISSING_RETURN.test(`${option} ${message}`) && !endsMain(place, program)
      ? place
      : [],
  );
}

/** `main` needs no return, but the compiler does not know it under the name that our driver gives it. */
function endsMain({ path, line, column }: Place, program: readonly Source[]): boolean {
  const source = program.find((file) => file.path === path);
  const at = lineOf(source?.text ?? '', line).start + column - 1;
  const around = source?.outline.definitions.findLast(({ offset, end }) => end !== undefined && offset <= at);
  return /^(_t)?main$/.test(around?.name ?? '');
}
