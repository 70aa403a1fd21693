import { basename } from 'node:path';
import { diffChars } from 'diff';
import type { CodeRemark, SourceLocation } from '../cpp/errors';
import type { Loss } from '../marks/marks';
import { indent, paragraphs, printable, spell } from './printable';
import type { Failure, Finding } from './report';
import { sideBySide } from './side-by-side';

const TITLES: Record<Finding['kind'], string> = {
  logic: 'Wrong result',
  format: 'Formatting',
  unreadable: 'No board found',
  crash: 'Crash',
  hang: 'Hang',
  flood: 'Too much output',
  memory: 'Too much memory',
  misuse: 'Memory error',
  exit: 'exit() called',
  cout: 'Output on the screen',
  file: 'Wrong use of files',
  reading: "Not the course's reading",
  state: 'Second call differs',
};

const MOST_CASES_NAMED = 3;
const MOST_INPUT_LINES = 40;
const MARKS: Record<string, string> = { ' ': '·', '\t': '→', '\r': '␍', '\n': '␊' };

export function titleOf({ kind }: Pick<Finding, 'kind'>): string {
  return TITLES[kind];
}

/** A failure in a sentence or two: its mistake if that is certain, or else what goes wrong. */
export function gistOf({ mistakes, message }: Failure): string {
  return mistakes.length === 1 ? mistakes[0].summary : message;
}

/** Where a report shows the run behind a lost point. */
export function evidenceFor(loss: Loss): string | undefined {
  return loss.failure ? `failure ${loss.failure}` : loss.case;
}

export const placeOf = ({ file, line }: SourceLocation): string => `${basename(file)}:${line}`;

export function describeRemark({ message, location }: Omit<CodeRemark, 'id'>): string {
  return location ? `${placeOf(location)}: ${message}` : message;
}

export function describeFailure(failure: Failure): string {
  const { input, stdin, earlierInput, cases } = failure;
  const more = cases.length - MOST_CASES_NAMED;
  const parts = [
    describeFinding(failure, describeCause(failure)),
    earlierInput && `The first call's input:\n${indent(earlierInput)}`,
    input && `Input:\n${indent(abridged(input))}`,
    stdin && `Typed:\n${indent(stdin)}`,
    `Fails ${cases.slice(0, MOST_CASES_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
  ];
  return printable(paragraphs(parts));
}

/** What goes wrong, then its cause, then the evidence. */
export function describeFinding(finding: Finding, cause?: string): string {
  const { message, expected, actual, lines, reason, stderr, output } = finding;
  return paragraphs([
    message,
    cause,
    (expected ?? actual) && sideBySide(expected, actual),
    lines && compareLines(lines, finding.kind === 'format'),
    reason,
    output && `The output starts:\n${indent(output)}`,
    stderr && `On standard error:\n${indent(stderr)}`,
  ]);
}

/** The line, the mistake and the compiler's warnings, as far as they are known. */
export function describeCause(failure: Failure): string {
  const { location, warnings } = failure;
  return paragraphs([
    location && `It goes wrong at ${placeOf(location)}.`,
    describeMistakes(failure),
    warnings &&
      `The compiler warns of what may be the cause:\n${indent(warnings.map(describeRemark).join('\n'))}`,
  ]);
}

/** Nothing where there is no known mistake, and the line or the output says it all. */
export function describeMistakes({ mistakes, kind, location, playthrough }: Failure): string | undefined {
  if (mistakes.length === 0)
    return kind === 'format' || kind === 'unreadable' || location || playthrough?.output === ''
      ? undefined
      : 'No known mistake fits this output.';
  if (mistakes.length === 1) return `Likely mistake: ${mistakes[0].summary}`;
  return `Likely one of these mistakes, which give the same output:\n${mistakes.map(({ summary }) => `- ${summary}`).join('\n')}`;
}

function abridged(input: string): string {
  const lines = input.trimEnd().split('\n');
  const more = lines.length - MOST_INPUT_LINES;
  return more > 1 ? `${lines.slice(0, MOST_INPUT_LINES).join('\n')}\n… and ${more} more lines` : input;
}

function compareLines({ expected, actual }: NonNullable<Finding['lines']>, showsSpacing: boolean): string {
  const [right, wrong] = [expected, actual].map((line) =>
    line.replace(/[^!-~]/gu, (character) => {
      if (character in MARKS) return showsSpacing ? MARKS[character] : ' ';
      return /[\p{C}\p{Z}]/u.test(character) ? spell(character) : character;
    }),
  );
  const shown = [right && `expected: ${right}`, wrong && `yours:    ${wrong}`].filter(Boolean).join('\n');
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
