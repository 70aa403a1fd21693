import type { Assignment, Readings, Remark, Unfairness } from '../assignment';
import { evidenceIn, type Note, type Outcome } from '../compare/outcomes';
import type { Study } from '../compare/study';
import { TOO_LARGE } from '../suite/own-files';

const BEHAVIOURS = {
  crashes: 'crashes on it',
  doesNotStop: 'does not stop on it',
  playsAlike: 'plays it as Gridworld does',
  playsDifferently: 'plays it differently from Gridworld',
  noGame: 'has nothing to be compared with',
};

const LEAK: Remark = {
  id: 'leak',
  message:
    'Some memory from new is never deleted. The handout does not forbid that, so nothing need be done, but a delete for each new is a good habit.',
};

/** Follows "it". */
export function describeUnfairness({ words }: Assignment, reason: Unfairness): string {
  return reason.tag === TOO_LARGE.tag ? 'is too large for a test' : words.unfairness(reason);
}

export function describeNote(assignment: Assignment, note: Note): string {
  const { words } = assignment;
  if (note.tag === 'notAttempted')
    return `${words.extraCredit} is extra credit, and your program does not seem to have it. Nothing need be done.`;

  const reason = describeUnfairness(assignment, note.reason);
  if (note.tag === 'notRun')
    return `This input was not run, since its game is too large for a test. Use a smaller one.`;
  if (note.tag === 'trips')
    return `This input does not count: it ${reason}. ${words.tripping?.(note.reason)}`;
  return `This input does not count: it ${reason}. Your program ${BEHAVIOURS[note.tag]}. Nothing need be done.`;
}

/** What is worth saying of the program as a whole, each thing once. */
export function notesOn(assignment: Assignment, study: Study, outcomes: readonly Outcome[]): Remark[] {
  const runs = evidenceIn(outcomes);
  const readings = (Object.keys(study.profile.readings) as (keyof Readings)[]).map((question) =>
    noteOnReading(assignment, study, question),
  );
  const all = [
    ...readings,
    ...runs.flatMap(({ fault, observation }) => (fault ? [] : (observation.remarks?.() ?? []))),
    // A function that is cut short leaves its strings and streams allocated, with no new of the student's.
    ...(runs.some(({ run }) => run.hasLeak && !run.misuse && run.ending === 'returned') ? [LEAK] : []),
  ];
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

function noteOnReading(
  { words }: Assignment,
  { course, decided, profile }: Study,
  question: keyof Readings,
): Remark {
  const answer = profile.readings[question] ?? course[question];
  const isOther = answer !== course[question];
  const advice =
    isOther && decided[question]
      ? 'Your course has decided on the other reading, so change that.'
      : isOther && question !== 'diagonals'
        ? `The handout allows that, so the cases follow it. The setting gridworld.rules.${question} has the other reading: ask your instructor which one the course takes.`
        : 'The handout allows that, so nothing need be done.';
  return { id: `reading-${answer}`, message: `${words.readings[answer]} ${advice}` };
}
