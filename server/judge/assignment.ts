import type { Kind } from '../core/scanner';
import type { Settings } from '../core/settings';
import type { Random } from './suite/random';
import type { AssignmentName, Finding, Mistake } from './report/report';

export interface Case {
  readonly name: string;
  /** The categories that it earns credit for. */
  readonly categories: readonly string[];
  readonly input: string;
  readonly stdin?: string;
  /** The program is started without its file. */
  readonly omitsArgument?: boolean;
  /** `rabbit()` plays this world first, in the same process. */
  readonly earlierInput?: string;
  /** Why the case does not count, in words that follow "it". */
  readonly unfairness?: string;
}

export interface Output {
  readonly text: string;
  readonly stderr: string;
  /** The input's name as the program was given it. */
  readonly fileName: string;
  /** The program stopped or was stopped early, so the text may break off anywhere. */
  readonly isCut: boolean;
  readonly hasCrashed: boolean;
  /** It crashed or had to be stopped, which no game that simply ends can account for. */
  readonly hasBrokenDown: boolean;
}

/**
 * How well a mistake accounts for an output. One that leads into undefined behaviour predicts the output only
 * up to that point: what follows `suggests` it, or at least `allows` it.
 */
export type Fit = 'no' | 'allows' | 'suggests' | 'exact';

/** An output, read once. A mutation is one change to the game, in the assignment's own terms. */
export interface Observation<Mutation> {
  difference(settings: Settings): Finding | undefined;
  fit(mutations: readonly Mutation[]): Fit;
}

export interface KnownMistake<Mutation> extends Mistake {
  /** The ways to make the mistake. A set of cases has to catch each of them. */
  readonly variants: readonly Mutation[];
  /** The same, made for one kind of actor alone. These only help to name it. */
  readonly partialVariants?: readonly Mutation[];
}

/** All that the judge knows of one assignment. */
export interface Assignment<Mutation = object> {
  readonly name: AssignmentName;
  readonly kind: Kind;
  readonly knownMistakes: readonly KnownMistake<Mutation>[];
  /** Choices that make no difference to a correct program on a fair case, but shape what a mistake prints. */
  readonly harmlessVariants: readonly Mutation[];
  /** The categories that {@link categoriesOf} can find. */
  readonly categories: readonly string[];
  /** Those that do not count come last. */
  namedCases(): Case[];
  randomInput(random: Random): string;
  /** The same input with one entry a line, and no spacing that a correct reader could trip on. */
  tidy(text: string): string;
  unfairness(test: Case): string | undefined;
  categoriesOf(test: Case): string[];
  /** Simpler cases, boldest first, which need not be fair. */
  simplify(test: Case, finding: Finding): Case[];
  observe(test: Case, output: Output): Observation<Mutation>;
  changesResult(test: Case, mutations: readonly Mutation[]): boolean;
}

export function namedCase(category: string, name: string, input: string, extra: Partial<Case> = {}): Case {
  return { name: `${category}/${name}`, categories: [category], input, ...extra };
}
