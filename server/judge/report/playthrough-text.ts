import { describeFinding } from './failure-text';
import { indent, paragraphs } from './printable';
import type { Playthrough } from './report';
import { sideBySide } from './side-by-side';

const MOST_STEPS = 50;
const MOST_OUTPUT = 4_000;

/** Expected beside actual, up to the first wrong step. */
export function describePlaythrough({ steps, finding, note, output }: Playthrough, cause?: string): string {
  const before = steps.filter(({ step }) => step < (finding?.step ?? Infinity));
  const skipped = before.length - MOST_STEPS;
  const shown = before
    .slice(-MOST_STEPS)
    .map(
      ({ step, label, expected, actual }) =>
        `Step ${step}${label ? `: ${label}` : ''}\n${indent(sideBySide(expected, actual))}`,
    );
  const showsOutput = !finding?.output && !steps.some(({ actual }) => actual) && output.trim() !== '';
  return paragraphs([
    skipped > 0 && `The ${skipped} steps before these are left out.`,
    ...shown,
    showsOutput && `Your output:\n${indent(output.slice(0, MOST_OUTPUT))}`,
    finding && describeFinding(finding, cause),
    note,
  ]);
}
