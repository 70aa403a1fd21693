import { commands, window } from 'vscode';
import { count } from '../../server/core/wording';
import { type Report, summarise } from '../../server/judge';
import { compareCase, compareFailure, describeBuild } from './comparison/build';
import type { Displays } from './displays';
import { showLocation } from './location';
import { untestedFileNote } from './problems';
import { failureOfCase, type Result } from './results';
import { nameOfSolution, type Solution } from './solution';

export interface Verdict {
  readonly solution: Solution;
  readonly report: Report;
  readonly isWholeSuite: boolean;
}

/** Puts the outcome of a run before the student. One solution gets the panel, so with several each gets a message. */
export function announce(displays: Displays, verdicts: readonly Verdict[]): void {
  const inPanel =
    verdicts.find(({ report }) => report.failures.length > 0) ??
    verdicts.find(({ report }) => hasUnplacedErrors(report));
  if (inPanel) showInPanel(displays, inPanel);
  else for (const { solution } of verdicts) displays.comparisons.closeFor(solution);
  if (verdicts.some(({ report }) => hasPlacedErrors(report))) void showProblems();

  for (const verdict of verdicts) {
    const { solution, report, isWholeSuite } = verdict;
    if (verdicts.length > 1) void notify(report, `${nameOfSolution(solution)}: `);
    else if (!inPanel && (isWholeSuite || report.compileFailure || untestedFileNote(report)))
      void notify(report);
  }
}

export function showCase({ comparisons }: Displays, solution: Solution, known: Result): void {
  comparisons.show(compareCase(solution, known), solution);
  const location = known.report && failureOfCase(known.report, known.result.name)?.location;
  if (location) void showLocation(location);
}

export function hasPlacedErrors({ compileFailure }: Report): boolean {
  return compileFailure?.errors.some(({ location }) => location) ?? false;
}

/** Problems cannot hold these. */
export function hasUnplacedErrors({ compileFailure }: Report): boolean {
  return compileFailure?.errors.some(({ location }) => !location) ?? false;
}

export function showProblems(): Thenable<unknown> {
  return commands.executeCommand('workbench.action.problems.focus');
}

function showInPanel(displays: Displays, { solution, report, isWholeSuite }: Verdict): void {
  const [failure] = report.failures;
  if (!failure) return displays.comparisons.show(describeBuild(solution, report), solution);
  if (!isWholeSuite && report.cases.length === 1)
    return showCase(displays, solution, { result: report.cases[0], report });
  displays.comparisons.show(compareFailure(solution, report, failure), solution);
  if (failure.location) void showLocation(failure.location);
}

/** A message with a button is shown in full, where one without is cut to a line. */
async function notify(report: Report, prefix = ''): Promise<void> {
  const { verdict, progress, marks, sources, warnings, notes } = report;
  const untested = untestedFileNote(report);
  const sentences = untested
    ? [untested.message, sources.length > 0 && `Result for ${sources.join(', ')}: ${summarise(report)}`]
    : [
        summarise(report),
        marks && !report.compileFailure && `Points: ${marks.total} of ${marks.outOf}.`,
        progress && `Next: ${progress.next}`,
      ];
  if (warnings.length > 0)
    sentences.push(`Problems has ${count(warnings.length, 'warning')} from the compiler.`);
  if (!untested && notes.length > 0) sentences.push(`The report has ${count(notes.length, 'note')}.`);
  const show = untested || verdict !== 'passed' ? window.showWarningMessage : window.showInformationMessage;
  // A notification would turn `[text](command:…)` in a file's name into a link.
  const message = (prefix + sentences.filter(Boolean).join(' ')).replaceAll('](', '] (');
  if (await show(message, 'Show the report')) await commands.executeCommand('testing.showMostRecentOutput');
}
