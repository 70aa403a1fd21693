import { locator } from '../core/lines';
import type { Problem } from '../core/problem';
import { messageOf } from '../files/errors';

export const FILE_HAS_ERROR = 1;
export const COULD_NOT_RUN = 2;

/** With several files, the worst result decides. */
export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

export function tell(message: string): void {
  process.stderr.write(`gridworld: ${message}\n`);
}

export function reportFailure(error: unknown): void {
  tell(messageOf(error));
  raiseExitCode(COULD_NOT_RUN);
}

/** Waits for each chunk to be taken, so a slow reader slows the game and nothing piles up. */
export async function printChunks(chunks: Iterable<Uint8Array | string>): Promise<void> {
  for (const chunk of chunks) {
    // After a failed write, the stream's error handler ends the process.
    await new Promise<void>((resolve) => process.stdout.write(chunk, (error) => error || resolve()));
  }
}

/** In the form that compilers use, so that terminals and editors link each line. */
export function formatProblems(file: string, text: string, problems: readonly Problem[]): string {
  if (problems.length === 0) return '';
  const locate = locator(text);
  const format = (offset: number, label: string, message: string): string => {
    const { line, column } = locate(offset);
    return `${file}:${line}:${column}: ${label}: ${message}\n`;
  };
  return problems
    .map(
      ({ start, severity, message, cause }) =>
        format(start, severity, message) + (cause ? format(cause.start, 'note', cause.message) : ''),
    )
    .join('');
}
