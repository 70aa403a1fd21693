import { count } from '../../core/wording';
import { isOpen } from '../suite/cases';
import { isAskedFor } from '../suite/own-files';
import { describeCause, describeFailure, describeRemark, titleOf } from './failure-text';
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

export function summarise({ verdict, cases }: Report): string {
  if (verdict === 'compile-error') return 'The solution does not compile.';
  const counted = cases.filter(({ counts }) => counts);
  const tally = (status: CaseResult['status']): number =>
    counted.filter((result) => result.status === status).length;
  if (counted.length === 0) return 'No case that counts was run, so there is no verdict.';
  if (verdict === 'passed')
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

export function describeReport(report: Report): string {
  const { assignment, sources, progress, compileFailure, warnings, notes } = report;
  const parts = [
    `The ${assignment} assignment${sources.length > 0 ? `, from ${sources.join(', ')}` : ''}`,
    progress && describeProgress(progress),
    compileFailure?.output,
    ...describeResults(report),
    section("The compiler's warnings, which are often mistakes", warnings.map(describeRemark)),
    section('Notes, which never fail a run', [...notes.map(describeRemark), ...notesOnCases(report)]),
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
