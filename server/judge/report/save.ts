import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../../core/board';
import { findOpening } from '../../core/detect';
import { makeFolder, writeText } from '../../files/write';
import { rowsOf } from '../compare/grids';
import type { Report } from './report';

/** Boards are written as lists of rows. */
export function reportAsJson(report: Report): string {
  const isBoard = (value: unknown): value is Board =>
    (value as Board | undefined)?.cells instanceof Uint8Array;
  return `${JSON.stringify(report, (_key, value: unknown) => (isBoard(value) ? rowsOf(value) : value), 2)}\n`;
}

/** Each takes the next free number, so no earlier file is lost. Returns the paths. */
export function saveInputs({ failures }: Report, folder: string): string[] {
  const inputs = failures.flatMap(({ input }) => input ?? []);
  if (inputs.length > 0) makeFolder(folder);
  let number = 0;
  return inputs.map((input) => {
    let path: string;
    do path = join(folder, `failing-${++number}.${findOpening(input)?.kind}`);
    while (existsSync(path));
    writeText(path, input);
    return path;
  });
}
