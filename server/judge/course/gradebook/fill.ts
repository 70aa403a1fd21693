import { existsSync, readFileSync } from 'node:fs';
import { count } from '../../../core/wording';
import { backUp } from '../../../files/backup';
import { writeChunks } from '../../../files/write';
import { inOneLine, type Result, scoreOf } from '../result';
import { type Cell, numberIn, withCells } from '../table';
import { rowsFor } from './match';
import type { Gradebook, GradebookRow } from './read';

const LISTS = {
  unmatched: 'Submissions that match no row, or several',
  shared: 'Left as they were, since several submissions match',
  absent: 'Left as they were, with no submission',
  undecided: 'Left as they were until you type a score into the CSV and run again with --resume',
  taken: 'Left as they were, with a mark already (--replace-marks replaces numbers)',
  capped: 'Given the maximum, since Moodle takes no more',
} as const;

export interface Filling {
  readonly path: string;
  readonly column: string;
  readonly filled: number;
  readonly lists: Record<keyof typeof LISTS, string[]>;
  /** Where an earlier copy is kept. */
  readonly backup?: string;
}

/** Writes a copy of the gradebook beside it, which differs only in the cells that take a mark. */
export function fillGradebook(
  gradebook: Gradebook,
  results: readonly Result[],
  mayReplace: (result: Result) => boolean,
): Filling {
  const lists: Filling['lists'] = {
    unmatched: [],
    shared: [],
    absent: [],
    undecided: [],
    taken: [],
    capped: [],
  };
  const claims = new Map<GradebookRow, Result[]>(gradebook.rows.map((row) => [row, []]));
  for (const result of results) {
    for (const student of result.students) {
      const rows = rowsFor(student, gradebook.rows);
      if (rows.length === 0) lists.unmatched.push(result.students.length > 1 ? student.name : result.name);
      for (const row of rows) claims.get(row)?.push(result);
    }
  }

  const changes = new Map<Cell, string>();
  for (const [{ name, cell, outOf }, claimants] of claims) {
    const [result] = claimants;
    if (claimants.length !== 1 || scoreOf(result) === undefined) {
      lists[claimants.length === 0 ? 'absent' : claimants.length > 1 ? 'shared' : 'undecided'].push(name);
      continue;
    }
    const share =
      (result.typedScore === undefined ? result.share : result.typedScore / 100) + result.extraShare;
    const isCapped = share > 1 && !gradebook.takesMoreThanFull;
    const mark = Number(((isCapped ? 1 : share) * outOf).toFixed(2));
    const present = numberIn(cell.text);
    const isEmpty = /^\s*-?\s*$/.test(cell.text);
    // A word, such as Canvas's EX for excused, is never replaced.
    if (isEmpty || present === mark || (present !== undefined && mayReplace(result))) {
      changes.set(cell, String(mark).replace('.', gradebook.hasDecimalComma ? ',' : '.'));
      if (isCapped) lists.capped.push(name);
    } else lists.taken.push(`${name} has ${cell.text}, and earns ${mark}`);
  }

  const path = `${gradebook.path.replace(/\.csv$/i, '')}.filled.csv`;
  const bytes = withCells(gradebook.table, changes);
  const backup = existsSync(path) && !bytes.equals(readFileSync(path)) ? backUp(path) : undefined;
  writeChunks(path, [bytes]);
  return { path, column: gradebook.column, filled: changes.size, lists, backup };
}

export function describeFilling({ path, column, filled, lists, backup }: Filling): string {
  const kept = backup ? ` The earlier one is kept as ${backup}.` : '';
  const sections = (Object.keys(LISTS) as (keyof typeof LISTS)[])
    .filter((list) => lists[list].length > 0)
    .map((list) => `\n${LISTS[list]}:\n${lists[list].map((name) => `  ${inOneLine(name)}\n`).join('')}`);
  return `\nWrote ${path}, with ${count(filled, 'mark')} in "${inOneLine(column)}".${kept}\n${sections.join('')}`;
}
