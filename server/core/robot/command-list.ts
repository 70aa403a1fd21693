import type { List } from '../list';
import { COMMAND_KEYWORDS } from '../scanner';
import type { Command } from './command';

const KINDS: readonly Command['kind'][] = [...COMMAND_KEYWORDS, 'unknown'];
const FIRST_CAPACITY = 4;

// A command's place and kind are a row of numbers in one array.
const START = 0;
const END = 1;
const KIND = 2;
const ROW_LENGTH = 3;

/** Commands kept as numbers. An object for each would leave the collector more work than the whole analysis. */
export class CommandList implements List<Command> {
  length = 0;
  private rows = new Int32Array(FIRST_CAPACITY * ROW_LENGTH);
  private amounts = new Float64Array(FIRST_CAPACITY);
  private readonly echoes = new Map<number, string>();

  add({ start, end, kind, amount, echo }: Command): void {
    const index = this.length++;
    if (index === this.amounts.length) this.grow();
    this.rows[index * ROW_LENGTH + START] = start;
    this.rows[index * ROW_LENGTH + END] = end;
    this.rows[index * ROW_LENGTH + KIND] = KINDS.indexOf(kind);
    this.amounts[index] = amount;
    if (echo !== undefined) this.echoes.set(index, echo);
  }

  get last(): Command | undefined {
    return this.length > 0 ? this.at(this.length - 1) : undefined;
  }

  kindAt(index: number): Command['kind'] {
    return KINDS[this.rows[index * ROW_LENGTH + KIND]];
  }

  amountAt(index: number): number {
    return this.amounts[index];
  }

  /** The index runs from 0 to below the length. */
  at(index: number): Command {
    return {
      start: this.rows[index * ROW_LENGTH + START],
      end: this.rows[index * ROW_LENGTH + END],
      kind: this.kindAt(index),
      amount: this.amounts[index],
      echo: this.echoes.size > 0 ? this.echoes.get(index) : undefined,
    };
  }

  /** The first commands as an array; all of them by default. */
  first(count = this.length): Command[] {
    return Array.from({ length: Math.min(count, this.length) }, (_, index) => this.at(index));
  }

  private grow(): void {
    const { rows, amounts } = this;
    this.rows = new Int32Array(rows.length * 2);
    this.rows.set(rows);
    this.amounts = new Float64Array(amounts.length * 2);
    this.amounts.set(amounts);
  }
}
