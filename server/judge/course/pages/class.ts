import { needsPerson, type Result, scoreOf } from '../result';
import { byCause, headline, scoresOf } from '../summary';
import { type Html, markup, page, section } from './html';

const BAND = 10;

/** For the instructor: it names every student. */
export function classPage(assignment: string, results: readonly Result[]): string {
  const doubtful = results.filter(needsPerson);
  const causes = byCause(results).map(
    ([cause, members]) =>
      markup`<tr><td class="number">${members.length}</td><td><details><summary>${cause}</summary>${members.map((member, index) => [index > 0 && ', ', linkTo(member)])}</details></td></tr>\n`,
  );
  const doubts = doubtful.map(
    (result) => markup`<tr><th scope="row">${linkTo(result)}</th><td>${result.doubts.join(' ')}</td></tr>\n`,
  );
  return page(`The ${assignment} assignment`, [
    markup`<p>${headline(results)} This page is for the instructor alone.</p>\n`,
    section(
      'For a person to look at',
      doubts.length > 0 ? table(['Submission', 'Why'], doubts) : markup`<p>Nothing.</p>\n`,
    ),
    section('The spread of scores', spread(scoresOf(results))),
    section('The commonest mistakes', causes.length > 0 && table(['Submissions', 'Cause'], causes)),
    section('Every submission', table(['Submission', 'Score', 'Status', 'Details'], results.map(rowOf))),
  ]);
}

function table(titles: readonly string[], rows: readonly Html[]): Html {
  return markup`<table>\n<thead><tr>${titles.map((title) => markup`<th>${title}</th>`)}</tr></thead>\n<tbody>${rows}</tbody></table>\n`;
}

function linkTo({ name, page: file }: Result): Html {
  return file ? markup`<a href="./${encodeURIComponent(file)}">${name}</a>` : markup`${name}`;
}

function rowOf(result: Result): Html {
  const status = result.typedScore === undefined ? result.status : 'scored by hand';
  return markup`<tr><th scope="row">${linkTo(result)}</th><td class="number">${scoreOf(result) ?? '–'}</td><td style="white-space: nowrap">${status}</td><td>${result.details}</td></tr>\n`;
}

function spread(scores: readonly number[]): Html {
  const bands = Array.from({ length: 100 / BAND + 1 }, (_, index) => 100 - index * BAND);
  const bandOf = (score: number): number => Math.max(0, Math.min(100, Math.floor(score / BAND) * BAND));
  const counts = bands.map((least) => scores.filter((score) => bandOf(score) === least).length);
  const most = Math.max(1, ...counts);
  const rows = bands.map(
    (least, index) =>
      markup`<tr><th scope="row" class="number">${least === 100 ? least : `${least}–${least + BAND - 1}`}</th><td class="number">${counts[index]}</td><td><div class="bar" style="width: ${Math.round((100 * counts[index]) / most)}%"></div></td></tr>\n`,
  );
  return markup`<table>\n<thead><tr><th class="number">Score</th><th colspan="2">Submissions</th></tr></thead>\n<tbody>${rows}</tbody></table>\n`;
}
