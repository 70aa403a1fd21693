import type { Board } from '../../core/board';

export const ASSIGNMENT_NAMES = ['rabbit', 'robot'] as const;
export type AssignmentName = (typeof ASSIGNMENT_NAMES)[number];

export interface Mistake {
  /** Stable, for scripts and spreadsheets. */
  readonly id: string;
  readonly summary: string;
}

export interface SourceLocation {
  /** An absolute path. */
  readonly file: string;
  /** From 1, like the column. */
  readonly line: number;
  readonly column: number;
}

export interface CompileError {
  readonly message: string;
  /** Absent for the linker's errors. */
  readonly location?: SourceLocation;
}

export interface CompileFailure {
  readonly errors: readonly CompileError[];
  /** What the compiler printed. */
  readonly output: string;
}

/** `logic` is a wrong game, and `format` the right game in the wrong words. */
export type FailureKind =
  'logic' | 'format' | 'crash' | 'hang' | 'flood' | 'memory' | 'exit' | 'cout' | 'state';

/** The first thing that is wrong with one run. */
export interface Finding {
  readonly kind: FailureKind;
  /** Findings that share this are reported together. */
  readonly cause: string;
  readonly message: string;
  /** The number after `Step:`, or how many of the robot's commands have run. */
  readonly step?: number;
  readonly expected?: Board;
  readonly actual?: Board;
  /** Why the expected result is the right one. */
  readonly reason?: string;
  readonly lines?: { readonly expected: string; readonly actual: string };
  /** The end of what the program wrote to standard error. */
  readonly stderr?: string;
}

/** All the cases that fail for one cause, shown on the smallest input that was found. */
export interface Failure extends Finding {
  readonly cases: readonly string[];
  /** Absent where the program was run without a file. */
  readonly input?: string;
  /** The commands typed into an interactive map. */
  readonly stdin?: string;
  /** The world given to an earlier call of `rabbit()` in the same process. */
  readonly earlierInput?: string;
  /** Empty if no known mistake fits. Several cannot be told apart by their output. */
  readonly mistakes: readonly Mistake[];
  /** Where the sanitizers saw a crash happen. */
  readonly location?: SourceLocation;
}

export interface CaseResult {
  /** `group/case`, the same from run to run. */
  readonly name: string;
  /** A `note` never fails the run. Cases are `skipped` once a program has hung too often. */
  readonly status: 'passed' | 'failed' | 'note' | 'skipped';
  readonly message?: string;
  readonly milliseconds: number;
}

export interface Report {
  readonly version: 1;
  readonly assignment: AssignmentName;
  readonly verdict: 'passed' | 'failed' | 'compile-error';
  /** The files that were compiled, relative to the folder. */
  readonly sources: readonly string[];
  readonly compileMilliseconds: number;
  readonly compileFailure?: CompileFailure;
  readonly cases: readonly CaseResult[];
  readonly failures: readonly Failure[];
}
