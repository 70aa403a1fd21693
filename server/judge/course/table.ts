import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { FileError } from '../../files/errors';
import { decode } from './download/entry';
import { BYTE_ORDER_MARK } from './spreadsheet';

export interface Cell {
  readonly text: string;
  /** Among the file's bytes, with its quotation marks. */
  readonly start: number;
  readonly end: number;
}

/** A CSV file that remembers where each cell lies, so that one can be changed and no other byte. */
export interface Table {
  readonly bytes: Buffer;
  readonly delimiter: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Sites and spreadsheets choose by the user's language. */
const DELIMITERS = [',', ';', '\t'];

export function readTable(path: string): Table {
  try {
    const bytes = readFileSync(path);
    const skipped = bytes.indexOf(BYTE_ORDER_MARK) === 0 ? Buffer.byteLength(BYTE_ORDER_MARK) : 0;
    const body = bytes.subarray(skipped);
    const header = body
      .toString('latin1')
      .replace(/"[^"]*"/g, '')
      .split(/[\r\n]/, 1)[0];
    const [delimiter] = DELIMITERS.toSorted((a, b) => header.split(b).length - header.split(a).length);
    const records: unknown = parse(body, {
      delimiter,
      // One character for each byte, whatever the real encoding is.
      encoding: 'latin1',
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      cast: (raw, { bytes: read, quoting }): Cell => {
        const length = quoting ? raw.replaceAll('"', '""').length + 2 : raw.length;
        return {
          text: decode(Buffer.from(raw, 'latin1')),
          start: skipped + read - length,
          end: skipped + read,
        };
      },
    });
    const [first = [], ...rows] = records as Cell[][];
    return { bytes, delimiter, columns: first.map(({ text }) => text.trim()), rows };
  } catch (error) {
    throw new FileError('read', path, error);
  }
}

/** The file's bytes with other text in these cells. */
export function withCells({ bytes, delimiter }: Table, changes: ReadonlyMap<Cell, string>): Buffer {
  const parts: Buffer[] = [];
  let copied = 0;
  for (const [{ start, end }, text] of [...changes].sort(([a], [b]) => a.start - b.start)) {
    parts.push(bytes.subarray(copied, start), Buffer.from(text.includes(delimiter) ? `"${text}"` : text));
    copied = end;
  }
  return Buffer.concat([...parts, bytes.subarray(copied)]);
}

/** With a decimal point or a decimal comma. */
export function numberIn(text = ''): number | undefined {
  return /^\s*-?\d+([.,]\d+)?\s*$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
