import type { Diagnostic } from '../diagnostics';

/** Apple's compiler would otherwise assume C++98. */
export const USUAL_STANDARD = '-std=gnu++17';
const NEWER = '-std=gnu++2a';
/** Before C++17, `empty`, `size` and `byte` were free names. */
const OLDER = '-std=gnu++14';
/** Before C++11, a stream could be compared with NULL. */
export const OLDEST = '-std=gnu++98';

export const UNKNOWN_STANDARD = /(unrecognized|invalid value).*-std=/;
const NAMES_NEWER = /\+\+2[0a]|C\+\+20|concept|consteval|<=>/;
const BAD_SYNTAX = /^(expected|stray|missing terminating|extraneous)|No such file|file not found/;
const STREAM_AS_POINTER =
  /(no match for 'operator[=!]=|invalid operands|cannot convert|no viable conversion).*(stream|basic_ios).*(bool|int|long|null)/;

/** The standards that could mend these errors, likeliest first. */
export function standardsFor(errors: readonly Diagnostic[]): string[] {
  const said = errors
    .flatMap(({ message, notes }) => [message, ...notes.map((note) => note.message)])
    .join('\n');
  if (NAMES_NEWER.test(said)) return [NEWER, OLDER];
  if (BAD_SYNTAX.test(errors[0]?.message ?? '')) return [];
  if (STREAM_AS_POINTER.test(said)) return [OLDEST];
  return /ambiguous|C\+\+17/.test(said) ? [OLDER, NEWER] : [NEWER, OLDER];
}

/** What to do about a line that only another standard takes. */
export function adviceFor(standard: string, { message }: Diagnostic): string {
  if (standard === NEWER)
    return 'This line needs C++20. Ask whether your course compiles with -std=c++20, or write it without.';
  const name = /reference to '(\w+)' is ambiguous/.exec(message)?.[1];
  if (name)
    return `Since C++17 the library has its own ${name}, so g++ cannot tell which is meant. Give yours another name.`;
  if (standard === OLDEST && /stream/.test(message))
    return 'Since C++11 a stream is not a pointer. Write if (!file), or file.fail().';
  return `Only an older C++ takes this line. Today's g++ says: ${message}. Rewrite it without that.`;
}
