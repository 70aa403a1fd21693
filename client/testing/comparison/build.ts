import { randomUUID } from 'node:crypto';
import type { Clue, Comparison, ShownRun, ShownStep } from '../../../media/protocol';
import { count } from '../../../server/core/wording';
import { describeFailure, type Failure, type Playthrough, type Report } from '../../../server/judge';
import { untestedFileNote } from '../problems';
import { failureOfCase, type Result } from '../results';
import { nameOfSolution, ownFileOf, type Solution } from '../solution';

type Origin = Pick<ShownRun, 'name' | 'caption' | 'file'>;

/** All the cases that fail for one cause: the small example, with the first of them a click away. */
export function compareFailure(solution: Solution, report: Report, failure: Failure): Comparison {
  const first = report.cases.find(({ name }) => name === failure.cases[0]);
  const own =
    first?.playthrough &&
    failure.playthrough &&
    runOf(first.playthrough, caseOrigin(solution, first.name), failure);
  const example = exampleRun(failure, own);
  const frame = frameOf(solution, report);
  const { failures } = report;
  return {
    ...frame,
    ...causeOf(failure),
    // The next thing to do names a failure by its number.
    subject: `Failure ${failures.indexOf(failure) + 1} of ${failures.length} in ${frame.subject}`,
    title: `Wrong in ${count(failure.cases.length, 'case')}`,
    progress: report.progress,
    runs: [example, own].filter((run) => run !== undefined),
  };
}

/** One case on its own input, with the small example a click away. `origin` names an input that is no case. */
export function compareCase(solution: Solution, { result, report }: Result, origin?: Origin): Comparison {
  const failure = report && failureOfCase(report, result.name);
  // A program that was started without a file has no input to show.
  const playthrough = failure && !failure.playthrough ? undefined : result.playthrough;
  const own = playthrough && runOf(playthrough, origin ?? caseOrigin(solution, result.name), failure);
  return {
    ...frameOf(solution, report),
    ...(failure ? causeOf(failure) : { text: own ? undefined : result.message }),
    title: `${result.status === 'failed' ? 'Wrong in' : 'Your program on'} ${result.name}`,
    runs: [own, failure && exampleRun(failure, own)].filter((run) => run !== undefined),
  };
}

/** For a build whose errors have no line to stand on. */
export function describeBuild(solution: Solution, report: Report): Comparison {
  const clues = (report.compileFailure?.errors ?? []).map((error): Clue => ({ kind: 'fault', ...error }));
  return { ...frameOf(solution, report), title: 'It does not compile', progress: report.progress, clues };
}

function frameOf(solution: Solution, report: Report | undefined): Omit<Comparison, 'title'> {
  const sources = report?.sources.length ? `, compiled from ${report.sources.join(', ')}` : '';
  return {
    id: randomUUID(),
    subject: nameOfSolution(solution) + sources,
    alert: report && untestedFileNote(report)?.message,
    mistakes: [],
    clues: [],
    runs: [],
  };
}

function causeOf(failure: Failure): Pick<Comparison, 'text' | 'mistakes' | 'clues'> {
  const { playthrough, mistakes, location, warnings = [] } = failure;
  const clues: Clue[] = [
    ...(location ? [{ kind: 'fault', message: 'It goes wrong at', location } as const] : []),
    ...warnings.map(({ message, location }): Clue => ({ kind: 'warning', message, location })),
  ];
  if (!playthrough) return { text: describeFailure(failure), mistakes: [], clues };
  return { mistakes: mistakes.map(({ summary }) => summary), clues };
}

function caseOrigin(solution: Solution, name: string): Origin {
  return {
    name: `Case ${name}`,
    caption: `On the input of the case ${name}.`,
    file: ownFileOf(solution, name)?.toString(),
  };
}

/** Undefined where it would only repeat `own`. */
function exampleRun(failure: Failure, own: ShownRun | undefined): ShownRun | undefined {
  const { playthrough, earlierInput } = failure;
  if (!playthrough) return undefined;
  if (own && own.input === playthrough.input && own.typed === playthrough.stdin && !earlierInput)
    return undefined;
  const origin = { name: 'Small example', caption: 'On a small example that fails for the same cause.' };
  return { ...runOf(playthrough, origin, failure), earlierInput };
}

function runOf(playthrough: Playthrough, origin: Origin, failure: Failure | undefined): ShownRun {
  const { input, stdin, output, note, finding } = playthrough;
  return {
    ...origin,
    input,
    typed: stdin,
    output,
    note,
    steps: stepsOf(playthrough),
    finding: finding && {
      message: finding.message,
      step: finding.step,
      lines: finding.lines,
      // Beside a line, the reason is about the code, and holds for every input.
      reason: (failure?.location && failure.reason) ?? finding.reason,
      stderr: finding.stderr,
    },
  };
}

/** A program may print several boards for one step, and the finding has the one that it speaks of. */
function stepsOf({ steps, finding }: Playthrough): readonly ShownStep[] {
  if (!finding?.actual) return steps;
  const { step, expected, actual } = finding;
  return steps.map((played) =>
    played.step === step ? { ...played, expected: expected ?? played.expected, actual } : played,
  );
}
