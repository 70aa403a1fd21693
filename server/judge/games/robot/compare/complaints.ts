import type { Snapshot } from '../mistakes/predict';
import type { Line, Reading } from './read';
import type { Complaint } from './style';

export interface ComplaintFault {
  readonly kind: 'missing' | 'needless';
  readonly about: Demanded;
  /** The lines that may be such a report. */
  readonly lines: readonly Line[];
}

/** The handout demands a report of these, in any words and on either stream. */
const DEMANDED = ['hitEdge', 'unknownCommand'] as const;
type Demanded = (typeof DEMANDED)[number];

/**
 * Goes by counting, since a program may print its errors anywhere. Any line with new words is taken for a report, but
 * only the program's own known report is ever called needless.
 */
export function findComplaintFault(
  snapshots: readonly Snapshot[],
  { lines, style, isCut, hasPrompts }: Reading,
): ComplaintFault | undefined {
  const timesOf = (event: string): number => snapshots.filter((snapshot) => snapshot.event === event).length;
  const complaints = Object.entries(style.complaints) as [Complaint, readonly string[]][];
  const isOf = (about: Complaint, line: Line): boolean =>
    style.complaints[about].some((wording) =>
      hasPrompts ? line.wording.endsWith(wording) : line.wording === wording,
    );
  const isNew = (line: Line): boolean =>
    line.words.some((word) => !style.routine.has(word)) && !complaints.some(([about]) => isOf(about, line));

  // A program that reports each blocked step of a move may do so any number of times.
  const allowed = (event: Complaint, times: number): number =>
    event === 'hitEdge' && times > 1 && timesOf(event) > 0 ? Infinity : times * timesOf(event);
  const isTooOften = (wording: string): boolean =>
    lines.filter((line) => line.wording === wording).length >
    complaints.reduce(
      (sum, [event, said]) => sum + allowed(event, said.filter((each) => each === wording).length),
      0,
    );
  const needless = DEMANDED.findLast(
    (about) => style.complaints[about].length > 0 && style.complaints[about].every(isTooOften),
  );
  if (needless)
    return { kind: 'needless', about: needless, lines: lines.filter((line) => isOf(needless, line)) };

  const reportsOf = (about: Demanded): Line[] => lines.filter((line) => isOf(about, line) || isNew(line));
  const missing = isCut ? undefined : DEMANDED.find((about) => reportsOf(about).length < timesOf(about));
  return missing && { kind: 'missing', about: missing, lines: reportsOf(missing) };
}
