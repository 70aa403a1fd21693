import { DEFAULT_SETTINGS } from '../../core/settings';
import type { Assignment, Case, Observation } from '../assignment';
import { expectedOutput } from '../suite/expected';
import { byteDifference } from './lines';
import type { Run } from '../run/program';
import type { Finding, Mistake } from '../report/report';
import { CALLING_MISTAKES, stderrOf, symptomOf } from '../report/endings';

/** One case, run and judged. */
export interface Trial {
  readonly test: Case;
  readonly run: Run;
  readonly observation: Observation<object>;
  readonly finding: Finding | undefined;
  /** A mistake that the run shows by itself. */
  readonly seen?: Mistake;
}

const ON_COUT: Finding = {
  kind: 'cout',
  cause: 'cout',
  message: 'What belongs in the output file was printed on the screen instead.',
};

export function judgeRun(
  assignment: Assignment,
  test: Case,
  run: Run,

  isExact: boolean,
): Trial {
  const observe = (text: string): Observation<object> =>
    assignment.observe(test, {
      ...run,
      text,
      isCut: run.ending !== 'returned',
      hasCrashed: run.ending === 'crash',
      hasBrokenDown: run.ending !== 'returned' && run.ending !== 'exit',
    });
  const symptom = symptomOf(run);
  const inFile = observe(run.output);
  const onScreen = withScreenOutput(run);
  const misplaced = onScreen && (symptom ?? inFile.difference(DEFAULT_SETTINGS)) ? onScreen : undefined;
  const observation = misplaced ? observe(misplaced) : inFile;
  const trial = { test, run, observation };

  if (test.omitsArgument) {
    // Asking for a name again and again is one way to handle it, so only a crash fails.
    if (symptom?.kind !== 'crash') return { ...trial, finding: undefined };
    const finding = {
      ...symptom,
      cause: 'no-argument',
      message: `Started without a file: ${symptom.message}`,
    };
    return { ...trial, finding, seen: CALLING_MISTAKES.noArgument };
  }

  const difference = observation.difference(DEFAULT_SETTINGS);
  if (difference?.kind === 'logic' && symptom?.kind !== 'crash') {
    const message = symptom ? `${difference.message} ${symptom.message}` : difference.message;
    const hasFailed = run.ending === 'returned' && run.code !== 0;
    return { ...trial, finding: { ...difference, message, stderr: hasFailed ? stderrOf(run) : undefined } };
  }
  if (symptom)
    return { ...trial, finding: symptom, seen: symptom.kind === 'exit' ? CALLING_MISTAKES.exit : undefined };
  if (misplaced !== undefined) return { ...trial, finding: ON_COUT, seen: CALLING_MISTAKES.cout };
  if (difference || !isExact) return { ...trial, finding: difference };

  const expected = expectedOutput(test, assignment.kind, run.fileName);
  // On Windows it is the runtime, not the program, that ends each line with CRLF.
  const actual = process.platform === 'win32' ? run.output.replaceAll('\r\n', '\n') : run.output;
  return { ...trial, finding: actual === expected ? undefined : byteDifference(expected, actual) };
}

const BOARD = /Step:\s*\d/;
const MESSAGE = /ERROR:.*|Rabbit got away|Foxes got the rabbit/;

/** The output file with the boards or the message that it lacks, where those are on the screen. */
function withScreenOutput({ readsFile, output, stdout, stderr, ending }: Run): string | undefined {
  if (!readsFile || (ending !== 'returned' && ending !== 'exit')) return undefined;
  const screen = stdout + stderr;
  if (!BOARD.test(output) && BOARD.test(screen) && !/ERROR/.test(output))
    return MESSAGE.test(screen) ? screen : screen + output;
  // Words of its own in the file are a matter of wording, whatever the screen says.
  const endsInWords = /[a-z]{4}\W*$/i.test(output.slice(-200));
  const message = MESSAGE.test(output) || endsInWords ? undefined : MESSAGE.exec(screen)?.[0];
  return message && `${output}\n${message}`;
}
