import { count } from '../../core/wording';
import type { Failure } from '../report/report';
import { printable } from '../report/printable';
import { titleOf } from '../report/failure-text';
import type { Grade } from './submission';

const MOST_NAMES = 8;

const STATUSES: Partial<Record<Grade['status'], string>> = {
  'compile-error': 'Does not compile',
  'needs-review': 'No board was found in the output: look at these yourself',
  'no-solution': 'No solution to test',
  'not-tested': 'Could not be tested: grade these again',
};

export function mistakeIds({ mistakes }: Failure): string {
  return mistakes.map(({ id }) => id).join(' or ');
}

function causeOf(failure: Failure): string {
  if (failure.mistakes.length === 0)
    return `${titleOf(failure)}${failure.kind === 'logic' ? ', no known mistake' : ''}`;
  return `${mistakeIds(failure)}: ${failure.mistakes[0].summary}`;
}

/** The class's failures by cause, commonest first. */
export function summariseClass(grades: ReadonlyMap<string, Grade>): string {
  const namesByCause = new Map<string, string[]>();
  for (const [name, { status, report }] of grades) {
    const causes = STATUSES[status] ? [STATUSES[status]] : (report?.failures.map(causeOf) ?? []);
    for (const cause of new Set(causes)) namesByCause.set(cause, [...(namesByCause.get(cause) ?? []), name]);
  }
  const all = [...grades.values()];
  const passed = all.filter(({ status }) => status === 'passed').length;
  const mean = all.reduce((sum, { score }) => sum + score.total, 0) / all.length;
  const causes = [...namesByCause]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([cause, names]) => {
      const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
      return `${String(names.length).padStart(4)}  ${cause}\n      ${names.slice(0, MOST_NAMES).join(', ').replaceAll('\n', ' ')}${more}\n`;
    });
  const heading = `${count(all.length, 'submission')}: ${passed} passed, mean score ${mean.toFixed(1)}.\n`;
  return printable(causes.length > 0 ? `${heading}\n${causes.join('')}` : heading);
}
