import type { Comparison } from '../../media/protocol';
import { count } from '../../server/core/wording';
import { describeMistakes, type Failure } from '../../server/judge';

/** A failure as the board shows it. A crash, a hang or a wrong message has no boards to compare. */
export function comparisonOf(failure: Failure): Comparison | undefined {
  const { input, stdin, step, expected, actual, lines, message, reason, mistakes } = failure;
  if (input === undefined || step === undefined || !(expected ?? actual)) return undefined;
  return {
    title: `Wrong in ${count(failure.cases.length, 'case')}`,
    message,
    input,
    typed: stdin,
    step,
    expected,
    actual,
    lines,
    reason,
    // The board has its own heading for one mistake.
    mistake: mistakes.length === 1 ? mistakes[0].summary : describeMistakes(failure),
  };
}
