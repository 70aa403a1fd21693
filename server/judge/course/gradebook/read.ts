import { listOf } from '../../../core/wording';
import { type Cell, numberIn, readTable, type Table } from '../table';
import type { Enrolled } from './match';

export interface GradebookChoice {
  /** The title of the assignment's column, or a part of it. */
  readonly column?: string;
  /** What the assignment is worth. By default the file says, or else it is 100. */
  readonly points?: number;
}

export interface GradebookRow extends Enrolled {
  readonly cell: Cell;
  readonly outOf: number;
}

/** A site's exported CSV, with the cell that takes each student's mark. */
export interface Gradebook {
  readonly path: string;
  readonly table: Table;
  readonly column: string;
  readonly rows: readonly GradebookRow[];
  /** Moodle refuses a mark above the maximum, and Canvas takes it as extra credit. */
  readonly takesMoreThanFull: boolean;
  readonly hasDecimalComma: boolean;
}

const DEFAULT_POINTS = 100;
const NAME = /^(student|full name|first ?name|last ?name|surname)$/i;
const ID = /^(sis user id|sis login id|integration id|id number|username|email address)$/i;
/** Canvas ends an assignment's title with its id. Moodle starts it with the kind of activity. */
const ASSIGNMENT = /\(\d+\)$|^(?!Feedback: )[^:]+: (?!.*\((Percentage|Letter|Feedback)\)$)/;

/** Canvas's gradebook export, Moodle's grading worksheet, or Moodle's gradebook export. */
export function readGradebook(path: string, assignment: string, choice: GradebookChoice): Gradebook {
  const table = readTable(path);
  const { columns } = table;
  const textsIn = (row: readonly Cell[], title: RegExp): string[] =>
    row.filter((_, index) => title.test(columns[index] ?? '')).map(({ text }) => text.trim());
  if (!columns.some((title) => NAME.test(title) || title === 'Identifier'))
    throw new Error(`${path} is not a gradebook that Canvas or Moodle has exported in English`);

  const isCanvas = columns.includes('ID') && columns.includes('Section');
  const column = chooseColumn(path, columns, assignment, choice.column);
  const index = columns.indexOf(column);
  const pointsRow = table.rows.find((row) => isCanvas && row[0].text.trim() === 'Points Possible');
  const maximumOf = (row: readonly Cell[]): string | undefined =>
    pointsRow?.at(index)?.text ?? textsIn(row, /^maximum grade$/i).at(0);

  const rows = table.rows.flatMap((row): GradebookRow[] => {
    const [canvasId] = isCanvas ? textsIn(row, /^ID$/) : [];
    const [identifier = ''] = textsIn(row, /^Identifier$/);
    const name = textsIn(row, NAME).join(' ') || identifier;
    const cell = row.at(index);
    if (!cell || !name || canvasId === '') return [];
    const outOf = choice.points ?? numberIn(maximumOf(row) ?? String(DEFAULT_POINTS));
    if (!outOf)
      throw new Error(`${path} gives no points for "${column}": say what it is worth with --points`);
    const [group] = textsIn(row, /^Group$/);
    return [
      { name, canvasId, moodleId: /\d+$/.exec(identifier)?.[0], ids: textsIn(row, ID), group, cell, outOf },
    ];
  });
  const hasDecimalComma = table.rows.some((row) => /^\d+,\d+$/.test(maximumOf(row) ?? ''));
  return { path, table, column, rows, takesMoreThanFull: isCanvas, hasDecimalComma };
}

function chooseColumn(path: string, columns: readonly string[], assignment: string, wanted?: string): string {
  const isWorksheet = columns.includes('Identifier');
  const marks = columns.filter((title) => (isWorksheet ? title === 'Grade' : ASSIGNMENT.test(title)));
  const holding = (part: string): string[] =>
    marks.filter((title) => title.toLowerCase().includes(part.toLowerCase()));
  const tries =
    wanted === undefined
      ? [marks, holding(assignment)]
      : [columns.filter((title) => title === wanted), holding(wanted)];
  const found = tries.find(({ length }) => length === 1);
  if (found) return found[0];
  const choices = marks.length > 0 ? `. It has ${listOf(marks.map((title) => `"${title}"`))}` : '';
  throw new Error(`cannot tell which column of ${path} takes the marks: choose with --column${choices}`);
}
