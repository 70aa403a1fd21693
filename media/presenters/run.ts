import type { Position } from '../../server/core/board';
import { distinctCells } from '../../server/core/gesture';
import { count } from '../../server/core/wording';
import type { ShownRun, ShownStep } from '../protocol';
import { differingCells } from './difference';
import type { Milestone } from './presenter';

const LONGEST_OUTPUT = 80_000;

/** The frame of the first wrong step, where a step is to blame. */
export function wrongFrameOf({ steps, finding }: ShownRun): number | undefined {
  const frame = steps.findIndex(({ step }) => step === finding?.step);
  return frame < 0 ? undefined : frame;
}

/** With no step to blame, a run that went wrong opens where it first strays, or else as far as it came. */
export function openingFrameOf(run: ShownRun): number {
  const { steps, finding } = run;
  const strays = steps.findIndex(boardsDiffer);
  const lastShown = steps.findLastIndex(({ expected, actual }) => expected && actual);
  return wrongFrameOf(run) ?? (strays >= 0 ? strays : finding ? Math.max(lastShown, 0) : 0);
}

/** The first wrong step, and each step at which the boards begin to differ. */
export function milestonesOf(run: ShownRun): Milestone[] {
  const wrong = wrongFrameOf(run);
  const differs = run.steps.map(boardsDiffer);
  return differs.flatMap((isDifferent, frame): Milestone[] => {
    if (frame === wrong) return [{ frame, kind: 'error', label: 'the first wrong step' }];
    return isDifferent && !differs[frame - 1]
      ? [{ frame, kind: 'difference', label: 'the boards differ' }]
      : [];
  });
}

/** Also those that only one of two boards has. */
export function cellsThatDiffer({ expected, actual }: ShownStep): Position[] {
  if (!expected || !actual) return [];
  return distinctCells([...differingCells(expected, actual), ...differingCells(actual, expected)]);
}

/** How the two boards of a step compare. It does not say whether that is a fault. */
export function compareStep(step: ShownStep): string {
  if (!step.actual) return 'No board was read for this step';
  if (!step.expected) return 'No board is expected';
  const { length } = cellsThatDiffer(step);
  return length === 0 ? 'The boards are the same' : count(length, 'cell differs', 'cells differ');
}

/** A runaway program's output would stall the page. Its end is kept, since a crash shows there. */
export function abridged(output: string): string {
  const omitted = output.length - LONGEST_OUTPUT;
  if (omitted <= 0) return output;
  const [start, end] = [output.slice(0, LONGEST_OUTPUT / 2), output.slice(-LONGEST_OUTPUT / 2)];
  return `${start}\n\n[${count(omitted.toLocaleString('en'), 'character')} left out here]\n\n${end}`;
}

function boardsDiffer({ expected, actual }: ShownStep): boolean {
  if (!expected || !actual) return false;
  const isSameSize = expected.rows === actual.rows && expected.columns === actual.columns;
  return !isSameSize || expected.cells.some((symbol, index) => symbol !== actual.cells[index]);
}
