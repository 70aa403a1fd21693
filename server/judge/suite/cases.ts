import type { Assignment, Case, FileNames } from '../assignment';
import { SeededRandom } from './random';

export const DEFAULT_SEED = 1;
export const RANDOM = 'random';
/** The category of the named cases that try what a handout leaves open. */
export const OPEN = 'open';

/** Names that no student would choose. */
export const OTHER_NAMES: FileNames = { input: 'given-by-grader.txt', output: 'read-by-grader.txt' };

const RANDOM_GAMES = 20;
/** A random game that is over at once shows little. */
const FEWEST_RANDOM_STEPS = 5;

export function namedCase(category: string, name: string, input: string, extra: Partial<Case> = {}): Case {
  return { name: `${category}/${name}`, categories: [category], input, ...extra };
}

/** The named cases, then the random games, then the cases that do not count. */
export function builtInCases(assignment: Assignment, seed = DEFAULT_SEED): Case[] {
  const named = assignment.namedCases().map((test) => ({ ...test, unfairness: assignment.unfairness(test) }));
  const random = new SeededRandom(seed);
  const games: Case[] = [];
  while (games.length < RANDOM_GAMES) {
    const test = namedCase(RANDOM, String(games.length + 1).padStart(2, '0'), assignment.randomInput(random));
    const steps = assignment.rightGame(test)?.replay?.lastStep ?? 0;
    if (steps >= FEWEST_RANDOM_STEPS && !assignment.unfairness(test)) games.push(test);
  }
  return [...named.filter(counts), ...games, ...named.filter((test) => !counts(test))];
}

export const counts = (test: Case): boolean => test.unfairness === undefined;

/** Whether the case is nothing but a file and its output. */
export const isFileAlone = (test: Case): boolean => !test.stdin && !isAboutCalling(test);

/** Whether the case tries how the program is called, with a game that other cases cover. */
export const isAboutCalling = ({
  omitsArgument,
  earlierInput,
  fileNames,
  staleOutput,
  isAgainstOwnReading,
}: Case): boolean =>
  Boolean(omitsArgument ?? earlierInput ?? fileNames ?? staleOutput ?? isAgainstOwnReading);

export const isOpen = ({ name }: Pick<Case, 'name'>): boolean => name.startsWith(`${OPEN}/`);
