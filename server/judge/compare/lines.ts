import type { Difference } from '../assignment';
import { squash } from './grids';

type Lines = NonNullable<Difference['lines']>;

const LONGEST_LINE = 200;

/** The first line on which two texts differ in more than spacing. */
export function differingLines(expected: string, actual: string): Lines {
  const [right, wrong] = [squash(expected), squash(actual)];
  let same = 0;
  while (same < right.length && right[same] === wrong[same]) same++;
  // Where one line merely runs on, the next line of the other text is not the one to show.
  const runsOn = same > 0 && startsLine(expected, same) !== startsLine(actual, same);
  const at = runsOn ? same - 1 : same;
  return shortened(lineAround(expected, at), lineAround(actual, at));
}

/** The first line on which two texts differ at all, with its line end. */
export function byteDifference(expected: string, actual: string): Difference {
  const [right, wrong] = [expected, actual].map((text) => text.split(/(?<=\n)/));
  const found = right.findIndex((line, index) => line !== wrong[index]);
  const index = found < 0 ? right.length : found;
  return {
    kind: 'format',
    lines: shortened(right[index] ?? '', wrong[index] ?? ''),
    cause: 'exact',
    message: `Line ${index + 1} is not the same byte for byte.`,
  };
}

function shortened(expected: string, actual: string): Lines {
  return { expected: expected.slice(0, LONGEST_LINE), actual: actual.slice(0, LONGEST_LINE) };
}

/** The line that holds the nth character that is not a space. */
function lineAround(text: string, nth: number): string {
  let passed = 0;
  return text.split(/\r?\n/).find((line) => (passed += squash(line).length) > nth) ?? '';
}

function startsLine(text: string, nth: number): boolean {
  let passed = 0;
  return text.split('\n').some((line) => (passed += squash(line).length) === nth);
}
