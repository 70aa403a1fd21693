import { posix } from 'node:path';
import { closingOf, forEverySystem, statementsOf, usesOf } from '../code';
import { type Edit, systemHeaderOf } from '../copy';
import type { Place } from '../diagnostics';
import { placeIn } from '../errors';
import { INCLUDE, type Source } from '../sources';
import type { Repair } from './repair';
import { ALL_HEADERS, PROJECT_HEADER, type Substitute, SUBSTITUTES, WINDOWS_HEADER } from './substitutes';

const MOST_PLACES = 100;

/** The repairs that the text alone calls for, so that they cost no compile. */
export function repairsForHabits(program: readonly Source[]): Repair[] {
  const included = new Set(
    program.flatMap(({ code }) =>
      [...forEverySystem(code).matchAll(INCLUDE)].map((match) => match[3].toLowerCase()),
    ),
  );
  // MinGW has these names, so no error will point at them.
  const isAtHand = ({ header, names: [name] }: Substitute): boolean =>
    header ? included.has(header) : process.platform === 'win32' && /^_|_s$/.test(name);
  return [
    ...program.flatMap((source) => [...forIncludes(source), ...forMain(source), ...forShellCommands(source)]),
    ...SUBSTITUTES.filter(isAtHand).flatMap((substitute) => forUsesOf(substitute, program)),
  ];
}

/** A note on each line that uses one of its names. */
export function forUsesOf({ names, advice, isApples }: Substitute, program: readonly Source[]): Repair[] {
  return names.flatMap((name) => {
    const places = placesOf(name, program);
    const note = isApples
      ? { id: 'apple-name', message: `${name} is Apple's own. ${advice}` }
      : { id: 'windows-name', message: `${name} exists only on Windows. ${advice}` };
    return places.length > 0 ? { key: `use ${name}`, places, note } : [];
  });
}

function placesOf(name: string, program: readonly Source[]): Place[] {
  return program
    .filter(({ statements }) => statements.includes(name))
    .flatMap((source) =>
      usesOf(name, statementsOf(forEverySystem(source.code)))
        .slice(0, MOST_PLACES)
        .map((offset) => placeIn(source, offset)),
    );
}

/** The copy mends these itself. */
function forIncludes(source: Source): Repair[] {
  return [...forEverySystem(source.code).matchAll(INCLUDE)]
    .slice(0, MOST_PLACES)
    .flatMap(({ 2: bracket, 3: name, index }) => {
      const note = noteOnInclude(source, bracket, name);
      return note ? { key: `include ${source.path} ${index}`, places: [placeIn(source, index)], note } : [];
    });
}

function noteOnInclude(source: Source, bracket: string, name: string): Repair['note'] | undefined {
  const file = source.includes.get(name);
  if (file) {
    const path = posix.relative(`/${posix.dirname(source.path)}`, `/${file.path}`);
    const written = name.replace(/\\+/g, '/');
    // Another name altogether is a stand-in's, which has its own note.
    if (posix.basename(written).toLowerCase() !== posix.basename(path).toLowerCase()) return undefined;
    const isBeside =
      posix.join(posix.dirname(source.path), written).toLowerCase() === file.path.toLowerCase();
    if (!isBeside)
      return {
        id: 'include-folder',
        message: `g++ does not look for ${name} in the folder that has it. Hand in all the files in one folder, with #include "${posix.basename(path)}", or write #include "${path}".`,
      };
    const isExact = bracket === '"' && posix.join(posix.dirname(source.path), name) === file.path;
    const message = `g++ on Linux needs your own header in quotes, with its exact capitals and forward slashes. Write #include "${path}".`;
    return isExact ? undefined : { id: 'include-spelling', message };
  }
  const header = systemHeaderOf(name);
  if (!header || header === ALL_HEADERS) return undefined;
  if (PROJECT_HEADER.test(header))
    return {
      id: 'precompiled-header',
      message: `${name} belongs to a Visual Studio project, and is not in the folder. Delete this line and turn precompiled headers off, or hand that file in too.`,
    };
  if (WINDOWS_HEADER.test(header))
    return {
      id: 'windows-header',
      message: `${name} exists only on Windows. Delete this line, and what needs it.`,
    };
  const message = `g++ on Linux needs a header's name in small letters, with forward slashes. Write #include <${header}>.`;
  return header === name ? undefined : { id: 'include-spelling', message };
}

function forMain(source: Source): Repair[] {
  const { path, statements, outline } = source;
  const mains = outline.definitions.filter(({ name }) => /^(_t)?main$/.test(name));
  return mains.slice(0, MOST_PLACES).flatMap(({ name, offset, end }) => {
    if (end === undefined) return [];
    const from = Math.max(0, offset - 200);
    const before = /(\bvoid\s+|(?<=(?:^|[;}])\s*))$/.exec(statements.slice(from, offset));
    if (name === 'main' && !before) return [];
    const start = before?.[0].trim() ? from + before.index : offset;
    const returns = before ? [...statements.slice(offset, end).matchAll(/\breturn(?=\s*;)/g)] : [];
    const edits: Edit[] = [
      { path, start, end: offset + name.length, text: before ? 'int main' : 'main' },
      ...returns.map(({ index }) => ({
        path,
        start: offset + index,
        end: offset + index + 6,
        text: 'return 0',
      })),
    ];
    const message = `Standard C++ starts at int main. Write int main(int argc, char* argv[])${returns.length > 0 ? ', and return 0; for each return; in it' : ''}.`;
    return {
      key: `main ${path}`,
      edits,
      places: [placeIn(source, offset)],
      note: { id: 'main-signature', message },
    };
  });
}

/** The checks' own `system` does nothing. */
function forShellCommands(source: Source): Repair[] {
  const code = forEverySystem(source.code);
  const places = usesOf('system(?=\\s*\\()', statementsOf(code))
    .slice(0, MOST_PLACES)
    .filter((offset) =>
      /"\s*(pause|cls|color|title|mode|chcp)\b/i.test(
        code.slice(offset, closingOf(code, code.indexOf('(', offset))),
      ),
    )
    .map((offset) => placeIn(source, offset));
  const message =
    'This command exists only on Windows, and was skipped in the test. Delete it before you hand the program in.';
  return places.length > 0
    ? [{ key: `system ${source.path}`, places, note: { id: 'windows-command', message } }]
    : [];
}
