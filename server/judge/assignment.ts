import type { Board } from '../core/board';
import type { DiagonalSpelling } from '../core/compass';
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
  /** Under the case's readings. One that has none must be fair under all. */
  unfairness(test: Case): Reason | undefined;
  /** Why programs that take different readings print different games for this very file. */
  openQuestion(test: Case): Reason | undefined;
  /** The same game in words that every reading takes, for a suite that is run by other means. */
  forEveryReading?(test: Case): Case;
  /** What to type into the program for this file, if it takes a player. */
  typingFor?(text: string, typed: string | undefined): string | undefined;
  /** An unfair case without its slip, where that has one cure. */
  mended?(test: Case): Case | undefined;
  /** All that {@link categoriesOf} can find in an instructor's file. */
  readonly categories: readonly string[];
  categoriesOf(test: Case): string[];
  /** The right game. Undefined where the handout gives no output to compare with. */
  rightGame(test: Case): Game | undefined;
  expectedOutput(test: Case, fileName: string): string;

  // cpp and run
  /** Matches the code of a solution to this assignment. */
  readonly signs: RegExp;
  /** Matches the first lines that a student writes, where no assignment's signs are there yet. */
  readonly earlySigns: RegExp;
  /** What the handout has the student write, where that is not `main`. */
  readonly entryFunction?: EntryFunction;
  /** The class whose destructor has to free the board, where the handout demands that. */
  readonly boardOwner?: string;
  /** The program's arguments, with `{input}` and `{output}` in place of the files. */
  readonly arguments: readonly string[];

  // compare
  /** Finds out, with a few runs, which readings a program takes and how it writes. */
  study(play: (test: Case) => Promise<Output>): Promise<Profile>;
  /** The case in the program's own spelling and order. */
  inReadings(test: Case, readings: Readings): Case;
  observe(test: Case, output: Output): Observation<Mutation>;
  /** The output file with what it lacks, where that was printed on the screen. */
  withScreenOutput?(file: string, screen: string): string | undefined;
  /** By the compiled code, or by how far an extra-credit case got before it went wrong. */
  attemptsExtraCredit?(code: string, difference: Difference | undefined): boolean;

  // diagnose
  readonly knownMistakes: readonly KnownMistake<Mutation>[];
  /** Those that a run shows by itself, by the cause of its fault. */
  readonly callingMistakes: Readonly<Partial<Record<string, Mistake>>>;
  /** Choices that make no difference to a correct program on a fair case, but shape what a mistake prints. */
  readonly harmlessVariants: readonly Mutation[];
  changesResult(test: Case, variant: Mutation, mutation: Mutation): boolean;
  /** Simpler cases, boldest first, which need not be fair. */
  simplify(test: Case, firstWrongStep: number | undefined): Case[];

  // report and course
  /** In the order in which a student writes them. */
  readonly parts: readonly Part[];
  readonly skills: readonly Skill[];
  readonly rubric: readonly RubricRow[];
  readonly words: Words<Reason>;
}

/** One thing that a solution has to do. Progress and marks both add these up. */
export interface Skill {
  readonly id: string;
  /** The ids of its part of the handout, and of its row of the rubric. */
  readonly part: string;
  readonly row: string;
  /** Beside the others of its row. By default 1. */
  readonly weight?: number;
  /** The causes of the faults that belong here, wherever in a game they happen. */
  readonly causes?: readonly string[];
  /** It takes a fault that comes after a game that is right to its end. */
  readonly takesLateFaults?: boolean;
  /** It is done in one place, so any fault in it costs all of it. */
  readonly isAllOrNothing?: boolean;
}

export interface RubricRow {
  readonly id: string;
  readonly title: string;
  readonly points: number;
  /** The requirements on the code that cost points here. A row without skills is made of them alone. */
  readonly requirements?: RegExp;
  /** It can be earned before anything of the game is printed. */
  readonly isOfCalling?: boolean;
  readonly isExtraCredit?: boolean;
}

/** One way to settle each of the three things that the handouts leave open. */
export interface Readings extends Pick<Settings, 'blockedActor' | 'robotPosition'> {
  readonly diagonals: DiagonalSpelling;
}

export const DEFAULT_READINGS: Readings = {
  blockedActor: 'moves',
  robotPosition: 'rowColumn',
  diagonals: 'joined',
};

/** What a few runs show of a program. */
export interface Profile {
  /** Only those that it is seen to take. */
  readonly readings: Partial<Readings>;
  /** How it lays out and words its output, in the game's own terms. */
  readonly style?: object;
}

/** A part of the handout. */
export interface Part {
  readonly id: string;
  readonly title: string;
  /** What to write, for a program that does none of it yet. */
  readonly advice: string;
  readonly isExtraCredit?: boolean;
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
  /** Says that a program takes this reading. */
  readonly readings: Partial<Record<Readings[keyof Readings], string>>;
  /** Why a program trips on a case that plays right once it is mended, and what to do. */
  tripping?(reason: Reason): string;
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
  /** Those that its input is written in and its game is played by. */
  readonly readings?: Readings;
  /** It is the one to fail where a course has decided this question, and a program takes the other answer. */
  readonly settles?: keyof Readings;
  /** Set on such a case for such a program. */
  readonly isAgainstOwnReading?: boolean;
  /** A student wrote it for their own program, so its numbers are in that program's order already. */
  readonly isOwn?: boolean;
  /** Of the program that it is given to. */
  readonly style?: Profile['style'];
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
  /** It was stopped for writing far more than the right game needs. */
  readonly isFlood: boolean;
  /** It crashed or had to be stopped, which no game that simply ends can account for. */
  readonly hasBrokenDown: boolean;
}

/** An output, read once. */
export interface Observation<Mutation> {
  difference(): Difference | undefined;
  fit(mutations: readonly Mutation[], reach?: Reach): Fit;
  steps(): PlayedStep[];
  standing(): Standing;
  /** What is worth saying of an output that is right. */
  remarks?(): Remark[];
}

/** How far into its case an output is right. */
export interface Standing {
  /** The skills that it shows before it first goes wrong or breaks off. */
  readonly shown: readonly string[];
  /** Those that the case asks for from there on, in order. */
  readonly pending: readonly string[];
}

export interface Remark {
  readonly id: string;
  readonly message: string;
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
  /** `logic` is a wrong game, and `format` wrong words. An output is `unreadable` if no board is found in it. */
  readonly kind: 'logic' | 'format' | 'unreadable';
  /** Differences that share this are reported together. */
  readonly cause: string;
  /** Where it is not the first that is pending. */
  readonly skill?: string;
  /** As the game's transcript counts them. */
  readonly step?: number;
  readonly expected?: Board;
  readonly actual?: Board;
  readonly lines?: { readonly expected: string; readonly actual: string };
  /** Nothing in the output was recognised. */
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

/** Once a game has gone wrong, programs with the same mistake may go on in different ways. */
export type Reach = 'whole' | 'firstWrongStep';

export interface Mistake {
  /** Stable, for scripts and spreadsheets. */
  readonly id: string;
  readonly summary: string;
}

export interface KnownMistake<Mutation> extends Mistake {
  /** Where it may first show in another. */
  readonly skill?: string;
  /** The ways to make the mistake. A set of cases has to catch each of them. */
  readonly variants: readonly Mutation[];
  /** Rarer forms, and those that show only under some readings. These only help to name it. */
  readonly partialVariants?: readonly Mutation[];
}
