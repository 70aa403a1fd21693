import { appendFileSync, chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { backUp } from '../../files/backup';
import { writeText } from '../../files/write';
import type { Result } from './result';

/** The results behind a CSV, one JSON value a line, so that a later run need not grade them again. */
export interface Journal {
  readonly assignment: string;
  /** A fingerprint of the cases and the course's settings. */
  readonly marking: string;
  readonly results: readonly Result[];
}

const FORMAT = 'gridworld-results';
const VERSION = 1;
const START = `{"format":"${FORMAT}",`;

export const journalPath = (csv: string): string => `${csv}.results.jsonl`;

export function readJournal(csv: string): Journal | undefined {
  const path = journalPath(csv);
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, 'utf8');
  const refusal = new Error(
    `${path} is damaged, or from another version of Gridworld: grade the whole class again`,
  );
  if (!text.startsWith(`${START}"version":${VERSION},`)) throw refusal;
  try {
    // What follows the last line break was cut short.
    const [header, ...results] = text
      .split('\n')
      .slice(0, -1)
      .map((line): unknown => JSON.parse(line));
    const { assignment, marking } = header as Journal;
    return { assignment, marking, results: results as Result[] };
  } catch {
    throw refusal;
  }
}

/** The CSV must be there: the journal is as private as it is. */
export function startJournal(csv: string, { assignment, marking, results }: Journal): void {
  const path = journalPath(csv);
  if (existsSync(path) && !readFileSync(path, 'utf8').startsWith(START)) backUp(path);
  const lines = [{ format: FORMAT, version: VERSION, assignment, marking }, ...results].map(lineOf);
  if (!existsSync(path)) {
    writeText(path, '');
    chmodSync(path, statSync(csv).mode);
  }
  writeText(path, lines.join(''));
}

export function addToJournal(csv: string, result: Result): void {
  appendFileSync(journalPath(csv), lineOf(result));
}

const lineOf = (value: object): string => `${JSON.stringify({ ...value, typedScore: undefined })}\n`;
