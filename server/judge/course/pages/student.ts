import { relative, resolve, sep } from 'node:path';
import { readText } from '../../../files/read';
import type { Requirement } from '../../../requirements';
import type { Case } from '../../assignment';
import type { SourceLocation } from '../../cpp/errors';
import type { Loss, MarkedRow, Marks } from '../../marks/marks';
import { describeFailure, evidenceFor, titleOf } from '../../report/failure-text';
import type { Report } from '../../report/report';
import { describeProgress, summarise } from '../../report/text';
import type { Unpacked } from '../download/unpack';
import type { Grade } from '../submission';
import { type Html, listOrNothing, markup, page, section } from './html';

const LONGEST_LINE = 300;

type Quote = (location?: SourceLocation) => Html | false;

/** Each lost point leads to the failure that lists its case, or shows its line. */
export function studentPage(name: string, grade: Grade, unpacked: Unpacked, cases: readonly Case[]): string {
  const { feedback: report, remarks, status } = grade;
  const said = remarks.map((remark) => markup`<p>${remark}</p>\n`);
  if (!report)
    return page(name, [
      status === 'no-solution' && markup`<p>Score: <strong>0</strong> out of 100</p>\n`,
      said,
    ]);

  const { marks, compileFailure, progress, requirements, warnings, notes } = report;
  const quote: Quote = (location) => location !== undefined && quoteLine(location, unpacked);
  const remarked = (all: Report['notes']): Html | false =>
    listOrNothing(all.map(({ message, location }) => [message, quote(location)]));
  const shown = casesShown(report, cases, quote);
  const leadOn = (loss: Loss): Html => {
    const { message, case: test, location } = loss;
    const number = shown.findIndex(({ names }) => test !== undefined && names.includes(test)) + 1;
    const link = number > 0 && markup` <a href="#case-${number}">See ${evidenceFor(loss)}</a>`;
    return markup`${message}${link}${quote(location)}`;
  };
  return page(name, [
    marks && scoreLine(marks, status),
    markup`<p>${summarise(report)} Tested: ${report.sources.join(', ') || 'no file'}.</p>\n`,
    said,
    marks && !compileFailure && section('Points', pointsTable(marks, leadOn)),
    compileFailure && section("The compiler's errors", markup`<pre>${compileFailure.output}</pre>\n`),
    section(
      'The cases',
      shown.length > 0 &&
        markup`${shown.map(({ title, body }, index) => markup`<h3 id="case-${index + 1}">${index + 1}. ${title}</h3>\n${body}\n`)}`,
    ),
    section('Requirements on the code', requirements.length > 0 && checklist(requirements, quote)),
    progress &&
      report.verdict !== 'passed' &&
      section('How far it has come', markup`<pre>${describeProgress(progress)}</pre>\n`),
    section("The compiler's warnings, which are often mistakes", remarked(warnings)),
    section('Notes, which cost nothing', remarked([...notes, ...notesOnCases(report)])),
  ]);
}

function scoreLine({ score, scoreWithoutExit, extraCredit }: Marks, status: Grade['status']): Html {
  const extra = extraCredit && extraCredit.points > 0 && `, and ${extraCredit.points} points of extra credit`;
  const voided =
    scoreWithoutExit !== undefined &&
    ` The handout gives 0 for a call of exit(). Without it, the score would be ${scoreWithoutExit}.`;
  const pending =
    status === 'needs-review' && ' No board was found in the output, so a person has to decide the mark.';
  return markup`<p>Score: <strong>${score}</strong> out of 100${extra}.${voided}${pending}</p>\n`;
}

function pointsTable({ rows, total, outOf, extraCredit }: Marks, leadOn: (loss: Loss) => Html): Html {
  const line = (row: Pick<MarkedRow, 'title' | 'points' | 'outOf' | 'losses'>): Html =>
    markup`<tr><th scope="row">${row.title}</th><td class="number">${row.points} of ${row.outOf}</td><td>${listOrNothing(row.losses.map(leadOn))}</td></tr>\n`;
  return markup`<table>
<thead><tr><th>Row</th><th class="number">Points</th><th>Where points were lost</th></tr></thead>
<tbody>${rows.map(line)}</tbody>
<tfoot>${line({ title: 'Total', points: total, outOf, losses: [] })}${extraCredit && line(extraCredit)}</tfoot>
</table>\n`;
}

/** The failures, and then any case that costs points though no failure lists it. */
function casesShown(
  { failures, marks }: Report,
  cases: readonly Case[],
  quote: Quote,
): { names: readonly string[]; title: string; body: Html }[] {
  const losses = [...(marks?.rows ?? []), marks?.extraCredit].flatMap((row) => row?.losses ?? []);
  const unlisted = cases.filter(
    ({ name }) =>
      losses.some((loss) => loss.case === name) && !failures.some((failure) => failure.cases.includes(name)),
  );
  return [
    ...failures.map((failure) => ({
      names: failure.cases,
      title: titleOf(failure),
      body: markup`<pre>${describeFailure(failure)}</pre>${quote(failure.location)}`,
    })),
    ...unlisted.map(({ name, input }) => ({
      names: [name],
      title: `The input of ${name}`,
      body: markup`<pre>${input}</pre>`,
    })),
  ];
}

function checklist(requirements: readonly Requirement[], quote: Quote): Html {
  const rows = requirements.map(
    ({ status, title, message, location }) =>
      markup`<tr><td class="${status}">${status}</td><td>${title}${status !== 'met' && markup`<br>${message}${quote(location)}`}</td></tr>\n`,
  );
  return markup`<table>\n${rows}</table>\n`;
}

function notesOnCases({ cases }: Report): Report['notes'] {
  const messages = new Set(cases.flatMap(({ status, message }) => (status === 'note' && message) || []));
  return [...messages].map((message) => ({ id: 'case', message }));
}

/** Only from the student's own files: a `#line` can name any other. */
function quoteLine({ file, line }: SourceLocation, { folder, files }: Unpacked): Html | false {
  const path = relative(folder, resolve(folder, file)).replaceAll(sep, '/');
  if (!files.includes(path)) return false;
  const text = readText(resolve(folder, path)).split(/\r\n|\r|\n/)[line - 1] ?? '';
  return markup`<pre><strong>${path}:${line}</strong>  ${text.trim().slice(0, LONGEST_LINE)}</pre>`;
}
