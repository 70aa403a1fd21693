import type { CaseResult, Failure, Report } from '../../server/judge';

/** What came of a case in its latest run. */
export interface Result {
  readonly result: CaseResult;
  /** Absent until the run has ended, and for good if it was cancelled. */
  readonly report?: Report;
}

export function failureOfCase({ failures }: Report, name: string): Failure | undefined {
  return failures.find(({ cases }) => cases.includes(name));
}

/** A failure told by one case's own input and boards, with what is known of its cause. */
export function ownFailureOf({ result, report }: Result): Failure | undefined {
  const { name, playthrough } = result;
  const shared = report && failureOfCase(report, name);
  // A second call, or a start without a file, is not told by an input alone.
  if (!playthrough?.finding || (shared && (!shared.playthrough || shared.earlierInput))) return shared;
  const { finding, input, stdin } = playthrough;
  const { mistakes = [], location, warnings } = shared ?? {};
  const reason = (location && shared?.reason) ?? finding.reason;
  return { ...finding, reason, cases: [name], input, stdin, mistakes, location, warnings, playthrough };
}
