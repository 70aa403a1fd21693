import { INCLUDE, withIncludes } from '../sources';
import { type Complaint, unknownNameIn } from './complaint';
import type { Repair } from './repair';
import { headerOf } from './standard-headers';

/** Another header has declared the name, but not all that goes with it. */
const INCOMPLETE = /incomplete type|undefined template/;
const LACKS_OVERLOAD = /no matching function for call to '(\w+)/;
/** Without <algorithm>, `remove` is the one that deletes a file. */
const TAKES_A_PATH = /cannot convert .* to 'const char\*'/;
/** The headers of objects such as `cout`, which are used like any variable. */
const HAS_OBJECTS = /^(iostream|cstdio|cerrno|new|optional)$/;

/** One library's headers include each other where another's do not. */
export function forForgottenHeader(complaint: Complaint): Repair[] {
  const { message, notes, place, source, isInOwnFile } = complaint;
  if (!isInOwnFile) return [];
  const included = new Set(
    withIncludes([source]).flatMap(({ code }) =>
      [...code.matchAll(INCLUDE)].map((match) => match[3].toLowerCase()),
    ),
  );
  const hint = notes
    .map((note) => /did you forget to '#include <(.+)>'/.exec(note.message)?.[1])
    .find(Boolean);
  const repair = (preface: string, id: string, advice: string): Repair => ({
    key: `${preface} ${place.path} ${place.line}`,
    preface,
    places: [place],
    note: { id, message: advice },
  });

  return namesLackedBy(complaint).flatMap((name) => {
    const header = headerOf(name) ?? hint;
    if (!header) return [];
    if (!included.has(header)) {
      const advice = `${name} needs a header that this file does not include. Add #include <${header}> at its top.`;
      return repair(`#include <${header}>\n`, 'missing-header', advice);
    }
    if (header !== 'cmath' || !message.includes("'std'") || !/[fl]$/.test(name)) return [];
    const advice = `Before version 14, g++ has no std::${name}. Write std::${name.slice(0, -1)}.`;
    return repair(`#include <cmath>\nnamespace std { using ::${name}; }\n`, 'not-standard', advice);
  });
}

function namesLackedBy({ message, line }: Complaint): string[] {
  const unknown = unknownNameIn(message);
  if (unknown) return isUsedAsLibrary(unknown, line) ? [unknown] : [];
  if (INCOMPLETE.test(message))
    return [...message.matchAll(/'(?:class |const )*std::(?:__\w+::)?(?:basic_)?(\w+)/g)].map(
      ([, name]) => name,
    );
  if (TAKES_A_PATH.test(message)) return /\bremove\s*\(/.test(line) ? ['remove'] : [];
  return LACKS_OVERLOAD.exec(message)?.slice(1) ?? [];
}

/** A variable of one's own that was never declared may share its name with a function or a type of the library. */
function isUsedAsLibrary(name: string, line: string): boolean {
  if (!/^[a-z]+$/.test(name) || HAS_OBJECTS.test(headerOf(name) ?? '')) return true;
  const isPassed = headerOf(name) === 'cctype';
  return (
    isPassed || new RegExp(`\\b${name}\\b\\s*(\\(|<[^<=]|::|[&*]*\\s*[\\w>)]|$)|::${name}\\b`).test(line)
  );
}
