import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../../core/board';
import { findOpening } from '../../core/detect';
import { makeFolder, writeText } from '../../files/write';
import { isAskedFor, TYPED_EXTENSION } from '../suite/own-files';
import { rowsOf } from '../compare/grids';
import type { Playthrough, Report } from './report';

/** Boards are written as lists of rows. Only an input that was asked for has its playthrough. */
export function reportAsJson(report: Report): string {
  const isBoard = (value: unknown): value is Board =>
    (value as Board | undefined)?.cells instanceof Uint8Array;
  const asked = report.cases.find(isAskedFor)?.playthrough;
  const replace = (key: string, value: unknown): unknown =>
    key === 'playthrough' && value !== asked ? undefined : isBoard(value) ? rowsOf(value) : value;
  return `${JSON.stringify(report, replace, 2)}\n`;
}

/** Returns the paths. */
export function saveInputs({ failures }: Report, folder: string): string[] {
  return failures.flatMap(({ playthrough }) => (playthrough ? saveInput(playthrough, folder) : []));
}

/** It takes the next free number, so no earlier file is lost. What was typed goes beside it. Returns both paths. */
export function saveInput({ input, stdin }: Pick<Playthrough, 'input' | 'stdin'>, folder: string): string[] {
  makeFolder(folder);
  for (let number = 1; ; number++) {
    const path = join(folder, `failing-${number}.${findOpening(input)?.kind ?? 'txt'}`);
    const typed = path + TYPED_EXTENSION;
    if (existsSync(path) || existsSync(typed)) continue;
    writeText(path, input);
    if (stdin === undefined) return [path];
    writeText(typed, stdin);
    return [path, typed];
  }
}
