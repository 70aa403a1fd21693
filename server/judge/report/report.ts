import type { Difference, Mistake } from '../assignment';
import type { FaultKind } from '../compare/judged-run';
import type { Outcome } from '../compare/outcomes';
import type { CompileFailure, SourceLocation } from '../cpp/errors';

/** The first thing that is wrong with one run, in words. */
export interface Finding extends Omit<Difference, 'kind'> {
  readonly kind: FaultKind;
  /** The end of what the program wrote to standard error. */
  readonly stderr?: string;
}

/** All the cases that fail for one cause, shown on the smallest input that was found. */
export interface Failure extends Finding {
  readonly cases: readonly string[];
  /** Absent where the program was run without a file. */
  readonly input?: string;
  /** What was typed into the program. */
  readonly stdin?: string;
  /** The input of an earlier call of the entry function in the same process. */
  readonly earlierInput?: string;
  /** Empty if no known mistake fits. Several cannot be told apart by their output. */
  readonly mistakes: readonly Mistake[];
  /** Where the sanitizers saw a crash happen. */
  readonly location?: SourceLocation;
}

/** A failed case has the `kind` of its own fault, which may not be that of the failure that lists it. */
export interface CaseResult extends Partial<Pick<Finding, 'kind' | 'isUnrecognised'>> {
  /** `group/case`, the same from run to run. */
  readonly name: string;
  /** A `note` never fails the run. Cases are `skipped` once a program has hung too often. */
  readonly status: Outcome['status'];
  readonly message?: string;
  readonly milliseconds: number;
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
}
