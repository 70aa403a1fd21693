import { count } from '../../core/wording';
import { inOneLine, needsPerson, type Result, scoreOf } from './result';

const MOST_NAMES = 8;

/** The class's failures by cause, commonest first. */
export function byCause(results: readonly Result[]): [string, Result[]][] {
  const groups = new Map<string, Result[]>();
  for (const result of results)
    for (const cause of result.causes) groups.set(cause, [...(groups.get(cause) ?? []), result]);
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

export const scoresOf = (results: readonly Result[]): number[] =>
  results.flatMap((result) => scoreOf(result) ?? []);

export function headline(results: readonly Result[]): string {
  const passed = results.filter(({ status }) => status === 'passed').length;
  const scores = scoresOf(results);
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return `${count(results.length, 'submission')}: ${passed} passed${scores.length > 0 ? `, mean score ${mean.toFixed(1)}` : ''}.`;
}

export function summariseClass(results: readonly Result[]): string {
  const groups: [string, Result[]][] = [
    ...byCause(results),
    ['For a person to look at: the column "review" says why', results.filter(needsPerson)],
  ];
  const lines = groups
    .filter(([, members]) => members.length > 0)
    .map(([cause, members]) => {
      const names = members.slice(0, MOST_NAMES).map(({ name }) => inOneLine(name));
      const more = members.length > MOST_NAMES ? ` and ${members.length - MOST_NAMES} more` : '';
      return `${String(members.length).padStart(4)}  ${inOneLine(cause)}\n      ${names.join(', ')}${more}\n`;
    });
  return `${headline(results)}\n${lines.length > 0 ? `\n${lines.join('')}` : ''}`;
}
