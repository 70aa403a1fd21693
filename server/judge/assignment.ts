import type { Board } from '../core/board';
import type { Game } from '../core/game';
import type { Kind } from '../core/scanner';
import type { Settings } from '../core/settings';

/** All that the stages may know of a game, by the stage that asks. A `Mutation` is one change to the game. */
export interface Assignment<Mutation = object, Reason extends Unfairness = Unfairness> {
  readonly name: string;
  readonly kind: Kind;

  // suite
  /** Those that do not count come last. */
  namedCases(): Case[];
  randomInput(random: Random): string;
  /** The same input with one entry a line, and no spacing that a correct reader could trip on. */
  tidy(text: string): string;
  unfairness(test: Case): Reason | undefined;
  /** All that {@link categoriesOf} can find in an instructor's file. */
  readonly categories: readonly string[];
  categoriesOf(test: Case): string[];
  /** The right game. Undefined where the handout gives no output to compare with. */
  rightGame(test: Case): Game | undefined;
  expectedOutput(test: Case, fileName: string): string;

  // cpp and run
  /** Matches the code of a solution to this assignment. */
  readonly signs: RegExp;
  /** What the handout has the student write, where that is not `main`. */
  readonly entryFunction?: EntryFunction;
  /** The class whose destructor has to free the board, where the handout demands that. */
  readonly boardOwner?: string;
  /** The program's arguments, with `{input}` and `{output}` in place of the files. */
  readonly arguments: readonly string[];

  // compare
  observe(test: Case, output: Output): Observation<Mutation>;
  /** The output file with what it lacks, where that was printed on the screen. */
  withScreenOutput?(file: string, screen: string): string | undefined;
  /** The settings under which an unfair case plays another way that the handout allows. */
  otherReading(reason: Reason, settings: Settings): Settings | undefined;
  /** By the compiled code, or by how far an extra-credit case got before it went wrong. */
  attemptsExtraCredit?(code: string, difference: Difference | undefined): boolean;

  // diagnose
  readonly knownMistakes: readonly KnownMistake<Mutation>[];
  /** Those that a run shows by itself, by the cause of its fault. */
  readonly callingMistakes: Readonly<Partial<Record<string, Mistake>>>;
  /** Choices that make no difference to a correct program on a fair case, but shape what a mistake prints. */
  readonly harmlessVariants: readonly Mutation[];
  changesResult(test: Case, mutations: readonly Mutation[]): boolean;
  /** Simpler cases, boldest first, which need not be fair. */
  simplify(test: Case, firstWrongStep: number | undefined): Case[];

  // report and course
  readonly words: Words<Reason>;
}

export interface EntryFunction {
  readonly name: string;
  readonly signature: string;
  /** Matches code that defines it. */
  readonly definition: RegExp;
}

export interface Words<Reason> {
  /** What every solution has: "a RobotGame class". */
  readonly landmark: string;
  /** The calling mistakes, as a list. */
  readonly beyondFiles: string;
  readonly extraCredit?: string;
  /** Follows "it". */
  unfairness(reason: Reason): string;
  /** Says that the program follows these settings. */
  reading(reason: Reason, settings: Settings): string;
}

export interface Random {
  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

export interface Case {
  readonly name: string;
  /** What it earns credit for. */
  readonly categories: readonly string[];
  readonly input: string;
  readonly stdin?: string;
  /** The program is started without its file. */
  readonly omitsArgument?: boolean;
  /** The entry function plays this first, in the same process. */
  readonly earlierInput?: string;
  /** The names to give the files, for a program that opens no others. */
  readonly fileNames?: FileNames;
  /** What the output file holds before the run. */
  readonly staleOutput?: string;
  /** It counts only for a program that attempts it. */
  readonly isExtraCredit?: boolean;
  readonly unfairness?: Unfairness;
}

export interface FileNames {
  readonly input: string;
  readonly output: string;
}

/** Why a case does not count. Each game has its own tags and fields. */
export interface Unfairness {
  readonly tag: string;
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

/** An output, read once. */
export interface Observation<Mutation> {
  difference(settings: Settings): Difference | undefined;
  fit(mutations: readonly Mutation[]): Fit;
  steps(): PlayedStep[];
}

export interface PlayedStep {
  /** As the game's transcript counts them. */
  readonly step: number;
  /** What leads to it, such as the robot's command. */
  readonly label?: string;
  /** Absent where the game should be over. */
  readonly expected?: Board;
  /** Absent where no board was read for it, which a robot program is free to leave out. */
  readonly actual?: Board;
}

/** The first place where an output is wrong. The stages go by its fields, and only pass its sentences on. */
export interface Difference {
  /** `logic` is a wrong game, and `format` the right game in the wrong words. */
  readonly kind: 'logic' | 'format';
  /** Differences that share this are reported together. */
  readonly cause: string;
  /** As the game's transcript counts them. */
  readonly step?: number;
  readonly expected?: Board;
  readonly actual?: Board;
  readonly lines?: { readonly expected: string; readonly actual: string };
  /** Nothing in the output was recognised, so only its being there suggests that the game is right. */
  readonly isUnrecognised?: boolean;
  readonly message: string;
  /** Why the expected result is the right one. */
  readonly reason?: string;
}

/**
 * How well a mistake accounts for an output. One that leads into undefined behaviour predicts the output only
 * up to that point: what follows `suggests` it, or at least `allows` it.
 */
export type Fit = 'no' | 'allows' | 'suggests' | 'exact';

export interface Mistake {
  /** Stable, for scripts and spreadsheets. */
  readonly id: string;
  readonly summary: string;
}

export interface KnownMistake<Mutation> extends Mistake {
  /** The ways to make the mistake. A set of cases has to catch each of them. */
  readonly variants: readonly Mutation[];
  /** The same, made for one kind of actor alone. These only help to name it. */
  readonly partialVariants?: readonly Mutation[];
}
