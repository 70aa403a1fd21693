import type { Requirement } from '../../requirements';
import type { Assignment } from '../assignment';
import type { Outcome } from '../compare/outcomes';
import { rankOf, skillOf } from '../compare/skills';
import type { Study } from '../compare/study';
import type { Compilation } from '../cpp/build';
import type { CodeRemark } from '../cpp/errors';
import type { Cause } from '../diagnose/causes';
import type { Charge } from '../diagnose/charges';
import type { Marking } from '../marks/mark';
import { counts } from '../suite/cases';
import { isAskedFor } from '../suite/own-files';
import { findingOf } from './faults';
import { marksOf } from './marks';
import { describeNote, notesOn } from './notes';
import { playthroughOf } from './playthrough';
import { nextStep, progressBeforeBuild, statusesOf } from './progress';
import type { CaseResult, Failure, Report } from './report';

/** What the stages after the build have found. */
export interface Findings {
  readonly study: Study;
  readonly outcomes: readonly Outcome[];
  readonly causes: readonly Cause[];
  /** Present where the cases cover every part of the handout. */
  readonly charges?: readonly Charge[];
}

/** What is known of a solution whether or not it runs. */
export interface Assessment {
  readonly requirements?: readonly Requirement[];
  readonly marking?: Marking;
}

const MOST_WARNINGS_BESIDE = 3;

export function reportOf(
  assignment: Assignment,
  compilation: Compilation,
  { requirements = [], marking }: Assessment,
  findings?: Findings,
): Report {
  const { units, milliseconds, failure, warnings = [], notes = [] } = compilation;
  const { outcomes = [], causes = [], charges } = findings ?? {};
  const hasFailed =
    outcomes.some(({ status }) => status === 'failed' || status === 'skipped') ||
    requirements.some(({ status }) => status === 'broken');
  const failures = causes
    .map((cause) => failureOf(assignment, cause, warnings, charges))
    .sort((a, b) => rankOf(assignment, a.part) - rankOf(assignment, b.part));
  const parts = charges && statusesOf(assignment, outcomes, charges);
  return {
    version: 1,
    assignment: assignment.name,
    verdict: failure ? 'compile-error' : hasFailed ? 'failed' : 'passed',
    progress: failure
      ? progressBeforeBuild(assignment)
      : parts && { parts, next: nextStep(assignment, parts, failures, requirements) },
    sources: units.map(({ path }) => path),
    compileMilliseconds: Math.round(milliseconds),
    compileFailure: failure,
    cases: outcomes.map((outcome) => resultOf(assignment, outcome)),
    failures,
    requirements,
    marks: marking && marksOf(assignment, marking, failure, failures, outcomes),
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

function failureOf(
  assignment: Assignment,
  cause: Cause,
  warnings: readonly CodeRemark[],
  charges: readonly Charge[] = [],
): Failure {
  const { cases, example, mistakes, site } = cause;
  const { input, stdin, earlierInput, omitsArgument } = example.test;
  const charged =
    mistakes.length > 0 ? charges.find(({ judged }) => judged.test.name === cases[0])?.wrong : undefined;
  const failure: Failure = {
    ...findingOf(assignment, example, example.fault),
    part: (charged ?? skillOf(assignment, example))?.part,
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
