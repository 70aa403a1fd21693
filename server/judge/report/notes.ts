import type { Assignment, Unfairness } from '../assignment';
import type { Note } from '../compare/outcomes';
import { TOO_LARGE } from '../suite/own-files';

const BEHAVIOURS = {
  crashes: 'crashes on it',
  doesNotStop: 'does not stop on it',
  playsAlike: 'plays it as Gridworld does',
  playsDifferently: 'plays it differently from Gridworld',
};

/** Follows "it". */
export function describeUnfairness({ words }: Assignment, reason: Unfairness): string {
  return reason.tag === TOO_LARGE.tag ? 'is too large for a test' : words.unfairness(reason);
}

export function describeNote(assignment: Assignment, note: Note): string {
  const { words } = assignment;
  switch (note.tag) {
    case 'notAttempted':
      return `${words.extraCredit} is extra credit, and your program does not seem to have it. It does not count.`;
    case 'notRun':
      return `This input was not run: it ${describeUnfairness(assignment, note.reason)}.`;
    case 'otherReading':
      return `${words.reading(note.reason, note.settings)} The handout allows either: ask your instructor.`;
    default:
      return `This input does not count: it ${describeUnfairness(assignment, note.reason)}. Your program ${BEHAVIOURS[note.tag]}.`;
  }
}
