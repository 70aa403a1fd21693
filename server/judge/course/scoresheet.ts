import { appendFileSync, existsSync, statSync } from 'node:fs';
import { backUp } from '../../files/backup';
import { descriptorOf } from '../../files/identity';
import { writeText } from '../../files/write';
import type { Assignment } from '../assignment';
import { byName } from './download/entry';
import type { Result } from './result';
import { BYTE_ORDER_MARK, csvRow } from './spreadsheet';
import { numberIn, readTable } from './table';

type Row = ReadonlyMap<string, string | number | undefined>;

/** The CSV of a class's marks. When a run goes on from an earlier one, what the instructor has typed into it stays. */
export class Scoresheet {
  private readonly columns: string[];
  private readonly stream: number | undefined;
  private readonly earlier: Row[] = [];
  private readonly rows: Row[] = [];

  constructor(
    private readonly path: string,
    { rubric }: Assignment,
    continues: boolean,
  ) {
    const ids = (isExtra: boolean): string[] =>
      rubric.filter(({ isExtraCredit = false }) => isExtraCredit === isExtra).map(({ id }) => id);
    this.columns = [
      'name',
      'score',
      'status',
      'mistakes',
      'details',
      ...ids(false),
      'total',
      ...ids(true),
      'review',
    ];
    this.stream = descriptorOf(path);
    if (!continues || !existsSync(path)) return;

    const { columns, rows } = readTable(path);
    if (!columns.includes('name') || !columns.includes('score'))
      throw new Error(`${path} has lost its column "name" or "score"`);
    this.columns.push(...columns.filter((column) => !this.columns.includes(column)));
    this.earlier = rows
      .filter((cells) => cells.some(({ text }) => text))
      .map((cells) => new Map(cells.map(({ text }, index) => [columns[index], plain(text)])));
  }

  /** Whether it is a file that can be written again, and not a stream or a device. */
  get isFile(): boolean {
    return this.stream === undefined && (statSync(this.path, { throwIfNoEntry: false })?.isFile() ?? true);
  }

  withTypedScore(result: Result): Result {
    const text = String(this.earlierRow(result.name)?.get('score') ?? '');
    const score = numberIn(text);
    if (text.trim() && score === undefined)
      throw new Error(`${this.path}: the score of ${result.name} is not a number`);
    return score === undefined || score === result.score ? result : { ...result, typedScore: score };
  }

  /** Writes all but the rows that are to be graded. Returns where the earlier file is kept. */
  start(kept: readonly Result[], coming: readonly string[]): string | undefined {
    const replaced = new Set(coming.map((name) => this.earlierRow(name)));
    this.rows.push(
      ...this.earlier.filter((row) => !replaced.has(row)),
      ...kept.filter(({ name }) => !this.earlierRow(name)).map(rowOf),
    );
    const backup = this.isFile ? backUp(this.path) : undefined;
    this.write();
    return backup;
  }

  add(result: Result): void {
    const row = new Map([...(this.earlierRow(result.name) ?? [])]);
    for (const column of this.ownColumns) row.delete(column);
    for (const [column, value] of rowOf(result)) row.set(column, value);
    this.rows.push(row);
    appendFileSync(this.stream ?? this.path, this.lineOf(row));
  }

  /** Puts the rows in order. */
  finish(): void {
    if (this.isFile) this.write();
  }

  private get ownColumns(): string[] {
    return this.columns.slice(0, this.columns.indexOf('review') + 1);
  }

  private write(): void {
    const named = this.rows.map((row) => ({ row, name: String(row.get('name')) })).sort(byName);
    writeText(
      this.path,
      BYTE_ORDER_MARK + csvRow(this.columns) + named.map(({ row }) => this.lineOf(row)).join(''),
    );
  }

  private lineOf(row: Row): string {
    return csvRow(this.columns.map((column) => row.get(column) ?? ''));
  }

  private earlierRow(name: string): Row | undefined {
    return this.earlier.find((row) => [name, `'${name}`].includes(String(row.get('name'))));
  }
}

/** A negative number that was text would get a formula's apostrophe. */
const plain = (text: string): string | number => (String(Number(text)) === text ? Number(text) : text);

function rowOf({ name, score, status, mistakes, details, points, total, doubts }: Result): Row {
  return new Map(
    Object.entries({ name, score, status, mistakes, details, ...points, total, review: doubts.join(' ') }),
  );
}
