import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import type { Files } from './solutions';

export const RABBIT_CASES = {
  'handout.world': 'ROWS 10 COLS 10 RABBIT 3 4 FOX 10 10 HOLE 1 10',
  'tie.world': 'ROWS 3 COLS 3 RABBIT 1 1 HOLE 3 3 FOX 2 2',
};
export const ROBOT_CASES = {
  'walk.robot': 'MAP 3 3\n__G\n_D_\n___\nROBOT 0 0 EAST\nMOVE 2\nPICKUP\nROTATE 135\nMOVE 1\nPICKUP\nQUIT\n',
};

export function rowsOf(csv: string) {
  const rows = parse<Record<string, string>>(readFileSync(csv), { bom: true, columns: true });
  return new Map(rows.map((row) => [row.name, row]));
}

/** It can stand among other files, since writing one takes bytes as well as text. */
export function zipOf(files: Files) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries)) as unknown as string;
}
