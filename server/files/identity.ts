import * as fs from 'node:fs';

export const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;

/** The same for every path that leads to one file, by link or by letter case. Undefined if there is no file. */
export function identityOf(path: string): string | undefined {
  const stats = statsOf(path);
  if (!stats?.isFile()) return undefined;
  // Some network and cloud drives number every file 0.
  return stats.ino === 0n ? fs.realpathSync(path).toLowerCase() : `${stats.dev}:${stats.ino}`;
}

/** The stream of this process that a path names: `-`, `/dev/stdout`, or the file that a shell sends it to. */
export function descriptorOf(path: string): number | undefined {
  if (path === '-') return STANDARD_OUTPUT;
  const stats = statsOf(path);
  if (!stats?.ino) return undefined;
  const numbered = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1];
  return (numbered ? [Number(numbered)] : [STANDARD_OUTPUT, STANDARD_ERROR]).find((descriptor) => {
    const open = statsOf(descriptor);
    return open?.dev === stats.dev && open.ino === stats.ino;
  });
}

function statsOf(file: string | number): fs.BigIntStats | undefined {
  try {
    return typeof file === 'number'
      ? fs.fstatSync(file, { bigint: true })
      : fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  } catch {
    // A stream may be closed. Reading or writing a path will report what is wrong with it.
    return undefined;
  }
}
