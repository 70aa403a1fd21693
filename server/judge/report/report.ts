import type { Requirement } from '../../requirements';
import type { Difference, Mistake, PlayedStep } from '../assignment';
import type { FaultKind } from '../compare/judged-run';
import type { Note, Outcome } from '../compare/outcomes';
import type { CodeRemark, CompileFailure, SourceLocation } from '../cpp/errors';
import type { Marks } from '../marks/marks';

/** The first thing that is wrong with one run, in words. */
export interface Finding extends Omit<Difference, 'kind' | 'skill'> {
  readonly kind: FaultKind;
  /** The end of what the program wrote to standard error. */
  readonly stderr?: string;
  /** The start of an output in which no board was found. */
  readonly output?: string;
}

/** One run, step by step, beside the right game. */
export interface Playthrough {
  /** As the program was given it. */
  readonly input: string;
  readonly stdin?: string;
  /** Empty where the file has no game, and the program shows none. */
  readonly steps: readonly PlayedStep[];
  /** All that the program wrote. */
  readonly output: string;
  /** Absent where the run is right. Its `step` is the first wrong one, where a step is to blame. */
  readonly finding?: Finding;
  /** Why the input does not count. */
  readonly note?: string;
}

/** A part is `right-so-far`, or `not-reached`, where a fault elsewhere hides some or all of it. */
export type PartStatus = 'done' | 'right-so-far' | 'wrong' | 'to-do' | 'not-reached' | 'not-attempted';

/** How far a program has come, by the handout's own parts. */
export interface Progress {
  readonly parts: readonly {
    readonly id: string;
    readonly title: string;
    readonly status: PartStatus;
  }[];
  /** The one thing to do next. */
  readonly next: string;
}

/** All the cases that fail for one cause, shown on the smallest input that was found. */
export interface Failure extends Finding {
  readonly cases: readonly string[];
  /** The id of the part of the handout that it belongs to. */
  readonly part?: string;
  /** Absent where the program was run without a file. */
  readonly input?: string;
  /** What was typed into the program. */
  readonly stdin?: string;
  /** The input of an earlier call of the entry function in the same process. */
  readonly earlierInput?: string;
  /** Empty if no known mistake fits. Several cannot be told apart by their output. */
  readonly mistakes: readonly Mistake[];
  /** The line at which it goes wrong. */
  readonly location?: SourceLocation;
  /** The compiler's warnings that may explain it. */
  readonly warnings?: readonly CodeRemark[];
  /** Of the small input. Absent where the program was run without a file. */
  readonly playthrough?: Playthrough;
}

/** A failed case has the `kind` of its own fault, which may not be that of the failure that lists it. */
export interface CaseResult extends Partial<Pick<Finding, 'kind' | 'isUnrecognised'>> {
  /** `group/case`, the same from run to run. */
  readonly name: string;
  /** A `note` never fails the run. Cases are `skipped` once a program has hung too often. */
  readonly status: Outcome['status'];
  /** Whether it can fail the run. */
  readonly counts: boolean;
  readonly note?: Note['tag'];
  readonly message?: string;
  readonly milliseconds: number;
  /** Of this case's own input. Set where it failed or has a note, and for the input that was asked for. */
  readonly playthrough?: Playthrough;
}

export interface Report {
  readonly version: 1;
  readonly assignment: string;
  readonly verdict: 'passed' | 'failed' | 'compile-error';
  /** The files that were compiled, relative to the folder. */
  readonly sources: readonly string[];
  readonly compileMilliseconds: number;
  readonly compileFailure?: CompileFailure;
  readonly cases: readonly CaseResult[];
  readonly failures: readonly Failure[];
  /** Absent where only some cases were run. */
  readonly progress?: Progress;
  /** The handout's requirements on the code. Empty for a program in another language, or one that is no whole solution. */
  readonly requirements: readonly Requirement[];
  /** Absent where not every case was run. */
  readonly marks?: Marks;
  readonly warnings: readonly CodeRemark[];
  /** They never fail a run. */
  readonly notes: readonly CodeRemark[];
}
