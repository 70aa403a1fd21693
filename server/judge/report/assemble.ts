import type { Assignment } from '../assignment';
import type { Outcome } from '../compare/outcomes';
import type { Compilation } from '../cpp/build';
import type { Cause } from '../diagnose/causes';
import { findingOf } from './faults';
import { describeNote } from './notes';
import { playthroughOf } from './playthrough';
import type { CaseResult, Failure, Report } from './report';

export function reportOf(
  assignment: Assignment,
  { units, milliseconds, failure, warnings = [], notes = [] }: Compilation,
  outcomes: readonly Outcome[] = [],
  causes: readonly Cause[] = [],
): Report {
  const hasFailed = outcomes.some(({ status }) => status === 'failed' || status === 'skipped');
  return {
    version: 1,
    assignment: assignment.name,
    verdict: failure ? 'compile-error' : hasFailed ? 'failed' : 'passed',
    sources: units.map(({ path }) => path),
    compileMilliseconds: Math.round(milliseconds),
    compileFailure: failure,
    cases: outcomes.map((outcome) => resultOf(assignment, outcome)),
    failures: causes.map((cause) => failureOf(assignment, cause)),
    warnings,
    notes,
  };
}

export function resultOf(
  assignment: Assignment,
  { test, status, note, judged, milliseconds }: Outcome,
): CaseResult {
  const finding = judged?.fault && findingOf(assignment, judged, judged.fault);
  return {
    name: test.name,
    status,
    kind: finding?.kind,
    isUnrecognised: finding?.isUnrecognised,
    message: note ? describeNote(assignment, note) : finding?.message,
    milliseconds,
    playthrough:
      judged && (finding || test.name.startsWith('input/')) ? playthroughOf(assignment, judged) : undefined,
  };
}

function failureOf(assignment: Assignment, { cases, example, mistakes, site }: Cause): Failure {
  const { input, stdin, earlierInput, omitsArgument } = example.test;
  return {
    ...findingOf(assignment, example, example.fault),
    cases,
    ...(omitsArgument ? {} : { input, stdin, earlierInput }),
    mistakes,
    playthrough: omitsArgument ? undefined : playthroughOf(assignment, example),
    ...(site && { location: site.location, reason: site.reason }),
  };
}
