import { DEFAULT_SETTINGS } from '../../core/settings';
import type { Assignment, Case, Observation } from '../assignment';
import { expectedOutput } from '../suite/expected';
import { byteDifference } from './lines';
import type { Run } from '../run/program';
import type { Finding, Mistake } from '../report/report';
import { CALLING_MISTAKES, stderrOf, endingFault } from '../report/endings';

/** One case, run and judged. */
export interface JudgedRun {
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
): JudgedRun {
  const observe = (text: string): Observation<object> =>
    assignment.observe(test, {
      ...run,
      text,
      isCut: run.ending !== 'returned',
      hasCrashed: run.ending === 'crash',
      hasBrokenDown: run.ending !== 'returned' && run.ending !== 'exit',
    });
  const ending = endingFault(run);
  const inFile = observe(run.output);
  const onScreen = withScreenOutput(run);
  const misplaced = onScreen && (ending ?? inFile.difference(DEFAULT_SETTINGS)) ? onScreen : undefined;
  const observation = misplaced ? observe(misplaced) : inFile;
  const judged = { test, run, observation };

  if (test.omitsArgument) {
    // Asking for a name again and again is one way to handle it, so only a crash fails.
    if (ending?.kind !== 'crash') return { ...judged, finding: undefined };
    const finding = {
      ...ending,
      cause: 'no-argument',
      message: `Started without a file: ${ending.message}`,
    };
    return { ...judged, finding, seen: CALLING_MISTAKES.noArgument };
  }

  const difference = observation.difference(DEFAULT_SETTINGS);
  if (difference?.kind === 'logic' && ending?.kind !== 'crash') {
    const message = ending ? `${difference.message} ${ending.message}` : difference.message;
    const hasFailed = run.ending === 'returned' && run.code !== 0;
    return { ...judged, finding: { ...difference, message, stderr: hasFailed ? stderrOf(run) : undefined } };
  }
  if (ending)
    return { ...judged, finding: ending, seen: ending.kind === 'exit' ? CALLING_MISTAKES.exit : undefined };
  if (misplaced !== undefined) return { ...judged, finding: ON_COUT, seen: CALLING_MISTAKES.cout };
  if (difference || !isExact) return { ...judged, finding: difference };

  const expected = expectedOutput(test, assignment.kind, run.fileName);
  // On Windows it is the runtime, not the program, that ends each line with CRLF.
  const actual = process.platform === 'win32' ? run.output.replaceAll('\r\n', '\n') : run.output;
  return { ...judged, finding: actual === expected ? undefined : byteDifference(expected, actual) };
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
