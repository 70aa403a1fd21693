import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FileError } from '../../files/errors';
import { makeFolder, writeText } from '../../files/write';
import type { Assignment } from '../assignment';
import { builtInCases, counts, isFileAlone } from '../suite/cases';
import { exposes } from './rate';
import { csvRow } from './spreadsheet';

export const TABLE = 'cases.csv';

/** Returns how many cases were written. A file with other content is replaced only if `force` says so. */
export function exportSuite(assignment: Assignment, folder: string, seed?: number, force = false): number {
  const cases = builtInCases(assignment, seed)
    .filter((test) => counts(test) && isFileAlone(test) && !assignment.openQuestion(test))
    .map((test) => assignment.forEveryReading?.(test) ?? test);
  const files = new Map<string, string>();
  let table = csvRow(['input', 'expected output', 'rules exercised', 'mistakes caught']);
  for (const test of cases) {
    const name = `${test.name.replace('/', '-')}.${assignment.kind}`;
    files.set(name, test.input).set(`${name}.out`, assignment.expectedOutput(test, name));
    const caught = assignment.knownMistakes.filter(({ variants }) =>
      variants.some((mutation) => exposes(assignment, [test], mutation)),
    );
    table += csvRow([
      name,
      `${name}.out`,
      assignment.categoriesOf(test).join(' | '),
      caught.map(({ id }) => id).join(' '),
    ]);
  }
  files.set(TABLE, table);

  for (const [name, text] of files) {
    const path = join(folder, name);
    if (!force && existsSync(path) && readFileSync(path, 'utf8') !== text) {
      throw new FileError('write', path, 'it exists with other content (--force replaces it)');
    }
  }
  makeFolder(folder);
  for (const [name, text] of files) writeText(join(folder, name), text);
  return cases.length;
}
