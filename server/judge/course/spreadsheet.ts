import { stringify } from 'csv-stringify/sync';

/** Excel takes a file without this for the system's old code page, and garbles names. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvRow(cells: readonly (string | number)[]): string {
  return stringify([cells], { escape_formulas: true, quoted_match: /[;\t\r]/, record_delimiter: '\n' });
}
