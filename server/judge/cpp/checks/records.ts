import { RECORD } from './protocol';

/** One thing that the checks inside a program have seen. */
export interface CheckRecord {
  readonly kind: string;
  /** Which of its kind. */
  readonly how: string;
  /** An index, or a count. */
  readonly number: number;
  /** In hexadecimal, the innermost call first. */
  readonly addresses: readonly string[];
}

const LINE = new RegExp(`\\r?\\n${RECORD} (\\w+) ([\\w-]+) (-?\\d+)((?: [\\da-f]+)*)\\r?\\n`, 'g');
/** As libstdc++, its older debug mode and libc++ report an index. Before GCC 12, the first went to standard output. */
const LIBRARY_CHECK =
  /(?:[A-Z]:)?[\\/][^\s:]*(?: [^\s:]+){0,4}[\\/]c\+\+[\\/][^\s:]+:\d+:(?: .*(?:Assertion '.*' failed|_LIBCPP_ASSERT|[aA]ssertion .* failed).*\r?\n?|\s+error:[^]*Objects involved[^]*)/;
const ABOUT_A_RANGE = /size\(\)|empty\(\)|_Nm|bounds|empty|out of range|subscript|dereference/;

/** Takes the checks' own words out of what a program wrote. */
export function readRecords(written: { stdout: string; stderr: string }): {
  records: CheckRecord[];
  stdout: string;
  stderr: string;
} {
  const records = [...written.stderr.matchAll(LINE)].map(([, kind, how, number, addresses]) => ({
    kind,
    how,
    number: Number(number),
    addresses: addresses.split(' ').filter(Boolean),
  }));
  const texts = { stdout: written.stdout, stderr: written.stderr.replace(LINE, '') };
  const abort = records.find(({ how }) => how === 'abort');
  if (!abort) return { records, ...texts };

  for (const stream of ['stderr', 'stdout'] as const) {
    const start = Math.max(0, texts[stream].length - 4_000);
    const said = LIBRARY_CHECK.exec(texts[stream].slice(start));
    if (!said) continue;
    texts[stream] = texts[stream].slice(0, start + said.index);
    if (ABOUT_A_RANGE.test(said[0]))
      records[records.indexOf(abort)] = { ...abort, kind: 'outOfBounds', how: 'library' };
  }
  return { records, ...texts };
}
