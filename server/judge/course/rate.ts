import { count } from '../../core/wording';
import type { Assignment, Case, Mistake } from '../assignment';
import { assignmentNamed } from '../games';
import { describeUnfairness } from '../report/notes';
import { printable } from '../report/printable';
import { counts } from '../suite/cases';
import type { CaseSet } from './cases';

export interface Rating {
  readonly assignment: string;
  readonly fair: readonly string[];
  readonly unfair: readonly { readonly file: string; readonly reason: string }[];
  readonly exercised: readonly string[];
  readonly notExercised: readonly string[];
  /** The known mistakes that, made in one way or another, would pass every fair file. */
  readonly survivors: readonly Mistake[];
  readonly caught: readonly string[];
}

/** Whether some case exposes the mutation, however the program settles what is open. */
export function exposes(assignment: Assignment, cases: readonly Case[], mutation: object): boolean {
  return assignment.harmlessVariants.every((variant) =>
    cases.some((test) => assignment.changesResult(test, variant, mutation)),
  );
}

/** The files are rated as they stand, so one that depends on a reading is unfair here. */
export function rate({ assignment, cases: files }: CaseSet): Rating {
  const cases = files.map((test) => ({
    ...test,
    unfairness: test.unfairness ?? assignment.openQuestion(test),
  }));
  const fair = cases.filter(counts);
  const exercised = new Set(fair.flatMap(({ categories }) => categories));
  const caught = assignment.knownMistakes.filter(({ variants }) =>
    variants.every((mutation) => exposes(assignment, fair, mutation)),
  );
  return {
    assignment: assignment.name,
    fair: fair.map(({ name }) => name),
    unfair: cases.flatMap(({ name, unfairness }) =>
      unfairness ? [{ file: name, reason: `It ${describeUnfairness(assignment, unfairness)}.` }] : [],
    ),
    exercised: assignment.categories.filter((category) => exercised.has(category)),
    notExercised: assignment.categories.filter((category) => !exercised.has(category)),
    survivors: assignment.knownMistakes
      .filter((mistake) => !caught.includes(mistake))
      .map(({ id, summary }) => ({ id, summary })),
    caught: caught.map(({ id }) => id),
  };
}

export function describeRating({
  assignment,
  fair,
  unfair,
  exercised,
  notExercised,
  survivors,
  caught,
}: Rating): string {
  const list = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${title}\n${items.map((item) => `  ${item}`).join('\n')}`] : [];
  const parts = [
    `The ${assignment} assignment: ${count(fair.length, 'fair file')}, ${unfair.length} unfair`,
    ...list(
      'Unfair, and left out of the rating',
      unfair.map(({ file, reason }) => `${file}: ${reason}`),
    ),
    ...list('Rules exercised', exercised),
    ...list('Rules not exercised', notExercised),
    ...list(
      'Known mistakes that would still pass, in at least one of their forms',
      survivors.map(({ id, summary }) => `${id}: ${summary}`),
    ),
    `The files catch ${caught.length} of ${caught.length + survivors.length} known mistakes. ` +
      `It is how you call the program, and not a file, that catches ${assignmentNamed(assignment).words.beyondFiles}.`,
  ];
  return printable(`${parts.join('\n\n')}\n`);
}
