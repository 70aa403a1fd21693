import { count } from '../../core/wording';
import type { Requirement } from '../../requirements';
import type { Loss, Marks } from '../marks/marks';
import { isOpen } from '../suite/cases';
import { isAskedFor } from '../suite/own-files';
import {
  describeCause,
  describeFailure,
  describeRemark,
  evidenceFor,
  placeOf,
  titleOf,
} from './failure-text';
import { describePlaythrough } from './playthrough-text';
import { indent, paragraphs, printable } from './printable';
import type { CaseResult, PartStatus, Progress, Report } from './report';

const STATUSES: Record<PartStatus, string> = {
  done: 'done',
  'right-so-far': 'right so far',
  wrong: 'partly right',
  'to-do': 'not working yet',
  'not-reached': 'not reached yet',
  'not-attempted': 'not attempted',
};

const section = (title: string, lines: readonly string[]): string | false =>
  lines.length > 0 && `${title}\n${indent(lines.join('\n'))}`;

export function summarise({ verdict, cases, requirements }: Report): string {
  if (verdict === 'compile-error') return 'The solution does not compile.';
  const broken = requirements.filter(({ status }) => status === 'broken').length;
  const ofCode =
    broken > 0
      ? ` ${count(broken, 'requirement on the code is', 'requirements on the code are')} broken.`
      : '';
  return summariseCases(cases) + ofCode;
}

function summariseCases(cases: readonly CaseResult[]): string {
  const counted = cases.filter(({ counts }) => counts);
  const tally = (status: CaseResult['status']): number =>
    counted.filter((result) => result.status === status).length;
  if (counted.length === 0) return 'No case that counts was run, so there is no verdict.';
  if (tally('passed') === counted.length)
    return counted.length === 1 ? 'The case passed.' : `All ${counted.length} cases passed.`;
  const skipped =
    tally('skipped') > 0 ? `, ${tally('skipped')} skipped because the program kept hanging` : '';
  return `${count(tally('failed'), 'case')} failed, ${tally('passed')} passed${skipped}.`;
}

export function describeProgress({ parts, next }: Progress): string {
  const width = Math.max(...parts.map(({ title }) => title.length)) + 2;
  const rows = parts.map(({ title, status }) => title.padEnd(width) + STATUSES[status]);
  return `${section('Progress', rows)}\n\nNext: ${next}`;
}

export function describeRequirement({ status, title, message, location }: Requirement): string {
  return status.padEnd(8) + (status === 'met' ? title : describeRemark({ message, location }));
}

export function describeMarks({ score, rows, total, outOf, extraCredit, scoreWithoutExit }: Marks): string {
  const all = [...rows, ...(extraCredit ? [extraCredit] : [])];
  const width = Math.max(...all.map(({ title }) => title.length));
  const lines = all.map(({ title, points, outOf: most, losses }) => {
    return `${title.padEnd(width)} ${String(points).padStart(5)} of ${String(most).padEnd(2)}  ${explainLosses(losses)}`.trimEnd();
  });
  const voided =
    scoreWithoutExit === undefined
      ? ''
      : `, because exit() is called. Without that the score would be ${scoreWithoutExit}`;
  const scored = outOf === 100 ? '' : `, a score of ${score}`;
  return `${section(`Points: ${total} of ${outOf}${scored}${voided}`, lines)}`;
}

function explainLosses(losses: readonly Loss[]): string {
  const own = losses.filter(({ followsGame }) => !followsGame);
  const places = own.flatMap((loss) => evidenceFor(loss) ?? (loss.location ? placeOf(loss.location) : []));
  return [
    own.length < losses.length && 'these grow with the points for the game',
    places.length > 0 && `see ${[...new Set(places)].join(', ')}`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function describeReport(report: Report): string {
  const { assignment, sources, progress, compileFailure, warnings, notes } = report;
  const parts = [
    `The ${assignment} assignment${sources.length > 0 ? `, from ${sources.join(', ')}` : ''}`,
    progress && describeProgress(progress),
    compileFailure?.output,
    ...describeResults(report),
    section('Requirements on the code', (compileFailure ? [] : report.requirements).map(describeRequirement)),
    section("The compiler's warnings, which are often mistakes", warnings.map(describeRemark)),
    section('Notes, which never fail a run', [...notes.map(describeRemark), ...notesOnCases(report)]),
    report.marks && !compileFailure && describeMarks(report.marks),
    summarise(report),
  ];
  return printable(`${paragraphs(parts)}\n`);
}

function describeResults({ cases, failures }: Report): string[] {
  const asked = cases.find(isAskedFor)?.playthrough;
  if (asked) return [describePlaythrough(asked, failures[0] && describeCause(failures[0]))];
  return failures.map(
    (failure, index) => `${index + 1}. ${titleOf(failure)}\n${indent(describeFailure(failure))}`,
  );
}

function notesOnCases({ cases, failures }: Report): string[] {
  const noted = cases.filter(
    (result) =>
      result.note &&
      !(isAskedFor(result) && result.playthrough) &&
      // While something fails, it may be the reason that an open case differs too.
      (failures.length === 0 ||
        result.note === 'trips' ||
        !(isOpen(result) || result.note === 'notAttempted')),
  );
  return [...new Set(noted.map(({ message }) => message))].map((message) => {
    const names = noted.filter((result) => result.message === message).map(({ name }) => name);
    return `${names.join(', ')}: ${message}`;
  });
}
