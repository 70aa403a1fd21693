import type { CheckRecord } from '../cpp/checks/records';

/** By a record's kind, and then by which of that kind it is. The `-` stands for the rest. */
const REASONS: Record<string, Record<string, string | ((number: number) => string)>> = {
  outOfBounds: {
    index: (index) => `This line uses the index ${index}, which is outside the array.`,
    read: 'This line reads outside an array.',
    write: 'This line writes outside an array.',
    library: 'This line asks a vector, a string or an array for an element that it does not have.',
    margin: 'Something wrote just outside the memory that this line allocates.',
    '-': 'This line reaches outside an array.',
  },
  useAfterFree: {
    local: 'This line uses a local variable of a function or a block that has already ended.',
    '-': 'This line uses memory that has already been freed.',
  },
  doubleFree: { '-': 'This line frees memory that has already been freed.' },
  wrongDelete: {
    array: 'This memory came from new[], so it needs delete[], with the brackets.',
    single: 'This memory came from a plain new, so it needs delete, without brackets.',
    malloc: 'This memory came from malloc, so it needs free.',
    free: 'This memory came from new[], so it needs delete[], and not free.',
    '-': 'This line frees an address that new did not give.',
  },
  boardLeak: {
    noDestructor: 'The class has no destructor, so nothing frees what this line allocates.',
    '-': 'The destructor does not free all that this line allocates.',
  },
  missingReturn: { '-': 'This function reached its end without a return.' },
  crash: {
    null: 'This line uses a null pointer.',
    wild: 'This line uses a pointer or an index that leads nowhere. It may never have been set.',
    stack: 'The stack ran out here: a function calls itself without end, or a local array is far too large.',
    division: 'This line divides a whole number by zero.',
  },
};

/** As libstdc++ and libc++ word an exception that nothing caught. */
const ABORTS: readonly (readonly [RegExp, string])[] = [
  [
    /invalid_argument[^]*\bsto[a-z]{1,3}\b/,
    'This line converts text to a number, and the text does not start with one.',
  ],
  [
    /out_of_range[^]*\bsto[a-z]{1,3}\b/,
    'This line converts text to a number that is too large for its type.',
  ],
  [/out_of_range/, 'This line asks a string or a container for a position that it does not have.'],
  [
    /construction from null|null not valid/,
    'This line makes a string from a null pointer, such as an argument that is not there.',
  ],
  [/length_error|bad_array_new_length/, 'This line asks for a size that is negative, or far too large.'],
  [
    /terminat(e called|ing) (after throwing|with uncaught|due to uncaught)/,
    'This line throws an exception, and nothing catches it.',
  ],
  [/Assertion/, 'The assert on this line failed.'],
];

/** What happened at the student's line. */
export function reasonFor({ kind, how, number }: CheckRecord, stderr: string): string | undefined {
  if (how === 'abort') return ABORTS.find(([said]) => said.test(stderr.slice(-1_000)))?.[1];
  const [, reason = REASONS[kind]['-']] = Object.entries(REASONS[kind]).find(([key]) => key === how) ?? [];
  return typeof reason === 'function' ? reason(number) : reason;
}
