import type { Kind } from '../core/scanner';
import type { Settings } from '../core/settings';
import type { Random } from './suite/random';
import type { AssignmentName, Finding, Mistake } from './report/report';

export interface Case {
  readonly name: string;
  /** The rules that it earns credit for. */
  readonly rules: readonly string[];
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

/** An output, read once. A twist is one change to the game, in the assignment's own terms. */
export interface Observation<Twist> {
  difference(settings: Settings): Finding | undefined;
  fit(twists: readonly Twist[]): Fit;
}

export interface Suspect<Twist> extends Mistake {
  /** The ways to make the mistake. A set of cases has to catch each of them. */
  readonly variants: readonly Twist[];
  /** The same, made for one kind of actor alone. These only help to name it. */
  readonly partialVariants?: readonly Twist[];
}

/** All that the judge knows of one assignment. */
export interface Assignment<Twist = object> {
  readonly name: AssignmentName;
  readonly kind: Kind;
  readonly suspects: readonly Suspect<Twist>[];
  /** Choices that make no difference to a correct program on a fair case, but shape what a mistake prints. */
  readonly habits: readonly Twist[];
  /** The rules that {@link rulesOf} can find. */
  readonly rules: readonly string[];
  /** Those that do not count come last. */
  namedCases(): Case[];
  randomInput(random: Random): string;
  /** The same input with one entry a line, and no spacing that a correct reader could trip on. */
  tidy(text: string): string;
  unfairness(test: Case): string | undefined;
  rulesOf(test: Case): string[];
  /** Simpler cases, boldest first, which need not be fair. */
  simplify(test: Case, finding: Finding): Case[];
  observe(test: Case, output: Output): Observation<Twist>;
  changesResult(test: Case, twists: readonly Twist[]): boolean;
}

export function namedCase(rule: string, name: string, input: string, extra: Partial<Case> = {}): Case {
  return { name: `${rule}/${name}`, rules: [rule], input, ...extra };
}
