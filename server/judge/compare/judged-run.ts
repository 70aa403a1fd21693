import type { Assignment, Case, Difference, Observation, Output } from '../assignment';
import type { Ending } from '../run/ending';
import type { Run } from '../run/run';
import { byteDifference } from './lines';

/**
 * `cout` is output on the screen that belongs in the file, `state` a second call that goes differently, and `file`
 * a file that is not the one given, or not replaced. A `reading` is one that the course has decided against.
 */
export type FaultKind =
  Difference['kind'] | Exclude<Ending, 'returned'> | 'cout' | 'state' | 'misuse' | 'file' | 'reading';

/** The first thing that is wrong with one run. */
export interface Fault {
  readonly kind: FaultKind;
  /** Faults that share this are reported together. */
  readonly cause: string;
  readonly difference?: Difference;
  /** What a second call does wrong. */
  readonly inSecondCall?: Fault;
  /** The names in the code that are opened in place of the given ones. */
  readonly literals?: readonly string[];
}

/** One case, run and judged. */
export interface JudgedRun {
  readonly test: Case;
  readonly run: Run;
  readonly observation: Observation<object>;
  readonly fault: Fault | undefined;
}

export function outputOf(run: Run): Output {
  const { output, stderr, fileName, ending } = run;
  return {
    text: output,
    stderr,
    fileName,
    isCut: ending !== 'returned',
    isFlood: ending === 'flood',
    hasCrashed: ending === 'crash',
    hasBrokenDown: ending !== 'returned' && ending !== 'exit',
  };
}

export function judgeRun(assignment: Assignment, test: Case, run: Run, isExact: boolean): JudgedRun {
  const { ending } = run;
  const output = outputOf(run);
  const observe = (text: string): Observation<object> => assignment.observe(test, { ...output, text });

  const inFile = observe(run.output);
  const onScreen =
    run.readsFile && !output.hasBrokenDown
      ? assignment.withScreenOutput?.(run.output, run.stdout + run.stderr)
      : undefined;
  const isMisplaced = onScreen !== undefined && (ending !== 'returned' || !!inFile.difference());
  const observation = isMisplaced ? observe(onScreen) : inFile;
  const withFault = (fault: Fault | undefined): JudgedRun => ({ test, run, observation, fault });

  // Asking for a name again and again is one way to handle its absence, so only a crash fails.
  if (test.omitsArgument)
    return withFault(ending === 'crash' ? { kind: ending, cause: 'no-argument' } : undefined);

  const difference = observation.difference();
  if (difference?.kind === 'logic' && ending !== 'crash') return withFault(faultOf(difference));
  if (run.misuse) return withFault({ kind: 'misuse', cause: run.misuse.tag });
  if (ending !== 'returned') return withFault({ kind: ending, cause: ending });
  if (isMisplaced) return withFault({ kind: 'cout', cause: 'cout' });
  return withFault(faultOf(difference ?? (isExact ? exactDifference(assignment, test, run) : undefined)));
}

function faultOf(difference: Difference | undefined): Fault | undefined {
  return difference && { kind: difference.kind, cause: difference.cause, difference };
}

function exactDifference(
  assignment: Assignment,
  test: Case,
  { output, fileName }: Run,
): Difference | undefined {
  const expected = assignment.expectedOutput(test, fileName);
  // On Windows it is the runtime, not the program, that ends each line with CRLF.
  const actual = process.platform === 'win32' ? output.replaceAll('\r\n', '\n') : output;
  return actual === expected ? undefined : byteDifference(expected, actual);
}
