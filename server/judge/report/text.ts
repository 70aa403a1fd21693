import { basename } from 'node:path';
import { diffChars } from 'diff';
import { count } from '../../core/wording';
import { isOpen } from '../suite/cases';
import type { CaseResult, Failure, Finding, Report } from './report';
import { sideBySide } from './side-by-side';

const TITLES: Record<Finding['kind'], string> = {
  logic: 'Wrong result',
  format: 'Formatting',
  crash: 'Crash',
  hang: 'Hang',
  flood: 'Too much output',
  memory: 'Too much memory',
  exit: 'exit() called',
  misuse: 'Memory error',
  cout: 'Output on the screen',
  state: 'Second call differs',
};

const MOST_CASES_NAMED = 3;
const MARKS: Record<string, string> = { ' ': '·', '\t': '→', '\r': '␍', '\n': '␊' };

/** A program's output must not be able to steer the terminal that shows it. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{C}/gu, (character) => (character === '\t' ? ' ' : spell(character)));
}

const spell = (character: string): string =>
  `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;
const indent = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '  ');

export function titleOf({ kind }: Pick<Finding, 'kind'>): string {
  return TITLES[kind];
}

export function summarise({ verdict, cases }: Report): string {
  if (verdict === 'compile-error') return 'The solution does not compile.';
  const tally = (status: CaseResult['status']): number =>
    cases.filter((result) => result.status === status).length;
  if (verdict === 'passed') return `All ${count(tally('passed'), 'case')} passed.`;
  const skipped =
    tally('skipped') > 0 ? `, ${tally('skipped')} skipped because the program kept having to be stopped` : '';
  return `${count(tally('failed'), 'case')} failed, ${tally('passed')} passed${skipped}.`;
}

export function describeReport(report: Report): string {
  const { assignment, sources, compileFailure, failures, cases } = report;
  // While something fails, it may be the reason that an open case differs too.
  const notes = cases
    .filter(({ name, status }) => status === 'note' && (failures.length === 0 || !isOpen({ name })))
    .map(({ name, message }) => `${name}: ${message}`);
  const parts = [
    `The ${assignment} assignment${sources.length > 0 ? `, from ${sources.join(', ')}` : ''}`,
    compileFailure?.output,
    ...failures.map(
      (failure, index) => `${index + 1}. ${titleOf(failure)}\n${indent(describeFailure(failure))}`,
    ),
    notes.length > 0 && `Notes, which never fail a run\n${indent(notes.join('\n'))}`,
    summarise(report),
  ];
  return printable(`${parts.filter(Boolean).join('\n\n')}\n`);
}

export function describeFailure(failure: Failure): string {
  const { message, location, expected, actual, lines, reason, stderr, input, stdin, earlierInput, cases } =
    failure;
  const more = cases.length - MOST_CASES_NAMED;
  const parts = [
    message + (location ? `\nIt goes wrong at ${basename(location.file)}:${location.line}.` : ''),
    (expected ?? actual) && sideBySide(expected, actual),
    lines && compareLines(lines, failure.kind === 'format'),
    reason,
    stderr && `On standard error:\n${indent(stderr)}`,
    describeMistakes(failure),
    earlierInput && `The first call's input:\n${indent(earlierInput)}`,
    input && `Input:\n${indent(input)}`,
    stdin && `Typed:\n${indent(stdin)}`,
    `Fails ${cases.slice(0, MOST_CASES_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
  ];
  return printable(parts.filter(Boolean).join('\n\n'));
}

/** Nothing for a formatting failure without a known mistake: its two lines say it all. */
export function describeMistakes({ mistakes, kind }: Failure): string | undefined {
  if (mistakes.length === 0) return kind === 'format' ? undefined : 'No known mistake fits this output.';
  if (mistakes.length === 1) return `Likely mistake: ${mistakes[0].summary}`;
  return `Likely one of these mistakes, which give the same output:\n${mistakes.map(({ summary }) => `- ${summary}`).join('\n')}`;
}

function compareLines({ expected, actual }: NonNullable<Finding['lines']>, showsSpacing: boolean): string {
  const [right, wrong] = [expected, actual].map((line) =>
    line.replace(/[^!-~]/gu, (character) => {
      if (character in MARKS) return showsSpacing ? MARKS[character] : ' ';
      return /[\p{C}\p{Z}]/u.test(character) ? spell(character) : character;
    }),
  );
  const shown = `expected: ${right || '(nothing)'}\nyours:    ${wrong || '(nothing)'}`;
  if (!showsSpacing || !right || !wrong) return shown;
  let carets = '';
  for (const { added, removed, value } of diffChars(right, wrong)) {
    if (!removed) carets += (added ? '^' : ' ').repeat(value.length);
  }
  return `${shown}\n          ${carets.includes('^') ? carets : `${' '.repeat(commonLength(right, wrong))}^`}`.trimEnd();
}

function commonLength(a: string, b: string): number {
  const index = [...a].findIndex((character, at) => character !== b[at]);
  return index < 0 ? a.length : index;
}
