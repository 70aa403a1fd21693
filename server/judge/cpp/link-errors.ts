import { posix } from 'node:path';
import { lineAndColumnOf } from './code';
import { COPY } from './copy';
import type { Place } from './diagnostics';
import type { Source } from './sources';

/** As GNU's linker, LLVM's and Apple's put it. Apple's lists the names under a line of their own. */
const MISSING =
  /undefined reference to [`'](.+)'|undefined symbol: (.+)|^ +"(.+)", referenced from|^ +(\S.*), referenced from/;
const DOUBLED = /multiple definition of [`'](.+?)'(?:;|$)|duplicate symbol(?:: (.+)| '?(.+?)'? in:)$/;
const MAIN = /^_?(main|WinMain(@16)?)$/;

const USED_AT = new RegExp(`[\\\\/]\\d+[\\\\/](?:\\.[\\\\/])?${COPY}[\\\\/](.+?):(\\d+):`);

export interface LinkError {
  readonly tag: 'missing' | 'doubled';
  /** With its parameters, as the student would write them. */
  readonly symbol: string;
  /** The line that the linker names. */
  readonly place?: Place;
}

/** Each once. */
export function readLinkErrors(output: string): LinkError[] {
  const found = new Map<string, LinkError>();
  for (const text of output.split(/\r?\n/)) {
    const [missing, doubled] = [MISSING, DOUBLED].map((pattern) =>
      pattern.exec(text)?.slice(1).find(Boolean),
    );
    const symbol = plainName(missing ?? doubled ?? '');
    if (!symbol || found.has(symbol)) continue;
    const [, path, line] = (missing && USED_AT.exec(text)) || [];
    const place = path
      ? { path: posix.normalize(path.replaceAll('\\', '/')), line: Number(line), column: 1 }
      : undefined;
    found.set(symbol, { tag: missing ? 'missing' : 'doubled', symbol, place });
  }
  return [...found.values()];
}

export const nameIn = ({ symbol }: LinkError): string => symbol.replace(/\(.*/, '');

export function describeLinkError({ tag, symbol }: LinkError): string {
  if (tag === 'doubled')
    return `${symbol} is defined more than once. Keep its definition in one .cpp file, and only declare it in a header.`;
  if (MAIN.test(symbol)) return 'There is no main(). Write one, or add the .cpp file that has it.';
  const [, owner] = /^(?:vtable|typeinfo) for (.*)/.exec(symbol) ?? [];
  if (owner) return `A virtual function of ${owner} is declared but never defined. Write its body.`;
  return `${symbol} is used but never defined. Write its body, or check that its name, its class and its parameters match the declaration.`;
}

/** The use, or else the declaration, of what is missing; the last definition of what is doubled. */
export function findLinkError(error: LinkError, program: readonly Source[]): Place | undefined {
  if (program.some(({ path }) => path === error.place?.path)) return error.place;
  const placesOf = (kind: 'definitions' | 'declarations'): Place[] =>
    program.flatMap(({ path, text, outline }) =>
      outline[kind]
        .filter(({ name }) => `::${nameIn(error)}`.endsWith(`::${name}`))
        .map(({ offset }) => ({ path, ...lineAndColumnOf(text, offset) })),
    );
  return error.tag === 'doubled' ? placesOf('definitions').at(-1) : placesOf('declarations').at(0);
}

/** `string`, where the linker spells out the template behind it. */
function plainName(symbol: string): string {
  return symbol
    .replace(/std::(__cxx11::|__1::)?|\[abi:\w+\]/g, '')
    .replace(/basic_string<char, char_traits<char>, allocator<char> ?>/g, 'string')
    .replace(/basic_(\w+)<char, char_traits<char> ?>/g, '$1');
}
