import type { Assignment } from '../assignment';
import type { Outcome } from '../compare/outcomes';
import { partOf, rankOf } from '../compare/parts';
import type { Study } from '../compare/study';
import type { Compilation } from '../cpp/build';
import type { CodeRemark } from '../cpp/errors';
import type { Cause } from '../diagnose/causes';
import { counts } from '../suite/cases';
import { isAskedFor } from '../suite/own-files';
import { findingOf } from './faults';
import { describeNote, notesOn } from './notes';
import { playthroughOf } from './playthrough';
import { progressBeforeBuild, progressOf } from './progress';
import type { CaseResult, Failure, Report } from './report';

/** What the stages after the build have found. */
export interface Findings {
  readonly study: Study;
  readonly outcomes: readonly Outcome[];
  readonly causes: readonly Cause[];
  /** Whether the cases cover every part of the handout. */
  readonly isWholeSuite: boolean;
}

const MOST_WARNINGS_BESIDE = 3;

export function reportOf(assignment: Assignment, compilation: Compilation, findings?: Findings): Report {
  const { units, milliseconds, failure, warnings = [], notes = [] } = compilation;
  const { outcomes = [], causes = [] } = findings ?? {};
  const hasFailed = outcomes.some(({ status }) => status === 'failed' || status === 'skipped');
  const failures = causes
    .map((cause) => failureOf(assignment, cause, warnings))
    .sort((a, b) => rankOf(assignment, a.part) - rankOf(assignment, b.part));
  return {
    version: 1,
    assignment: assignment.name,
    verdict: failure ? 'compile-error' : hasFailed ? 'failed' : 'passed',
    progress: !findings
      ? progressBeforeBuild(assignment)
      : findings.isWholeSuite
        ? progressOf(assignment, outcomes, failures)
        : undefined,
    sources: units.map(({ path }) => path),
    compileMilliseconds: Math.round(milliseconds),
    compileFailure: failure,
    cases: outcomes.map((outcome) => resultOf(assignment, outcome)),
    failures,
    warnings,
    notes: [...notes, ...(findings ? notesOn(assignment, findings.study, outcomes) : [])],
  };
}

export function resultOf(
  assignment: Assignment,
  { test, status, note, judged, milliseconds }: Outcome,
): CaseResult {
  const noted = note && describeNote(assignment, note);
  const isShown = judged && (status !== 'passed' || isAskedFor(test));
  const playthrough = isShown ? playthroughOf(assignment, judged, noted) : undefined;
  const finding = status === 'failed' ? playthrough?.finding : undefined;
  return {
    name: test.name,
    status,
    counts: counts(test) && !note,
    kind: finding?.kind,
    isUnrecognised: finding?.isUnrecognised,
    note: note?.tag,
    message: noted ?? finding?.message,
    milliseconds,
    playthrough: test.omitsArgument ? undefined : playthrough,
  };
}

function failureOf(assignment: Assignment, cause: Cause, warnings: readonly CodeRemark[]): Failure {
  const { cases, example, mistakes, site } = cause;
  const { input, stdin, earlierInput, omitsArgument } = example.test;
  const failure: Failure = {
    ...findingOf(assignment, example, example.fault),
    part: partOf(assignment, example),
    cases,
    ...(omitsArgument ? {} : { input, stdin, earlierInput, playthrough: playthroughOf(assignment, example) }),
    mistakes,
    location: site?.location,
    ...(site?.reason && { reason: site.reason }),
  };
  return { ...failure, warnings: warningsBeside(failure, warnings) };
}

/** Any of them may explain a program that goes astray, and the nearer to its line the likelier. None explains its wording. */
function warningsBeside(
  { kind, location }: Failure,
  warnings: readonly CodeRemark[],
): CodeRemark[] | undefined {
  if (warnings.length === 0 || ['format', 'cout', 'exit', 'file'].includes(kind)) return undefined;
  const gapTo = ({ location: other }: CodeRemark): number =>
    location && other?.file === location.file
      ? Math.abs(other.line - location.line)
      : Number.MAX_SAFE_INTEGER;
  return warnings.toSorted((a, b) => gapTo(a) - gapTo(b)).slice(0, MOST_WARNINGS_BESIDE);
}
