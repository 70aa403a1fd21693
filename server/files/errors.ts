import { getSystemErrorMap } from 'node:util';

/** A file that could not be read or written. Its message is one line, fit for a user. */
export class FileError extends Error {
  constructor(action: 'read' | 'write', path: string, cause: unknown) {
    super(`cannot ${action} ${path}: ${reasonFor(cause)}`, { cause });
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function reasonFor(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  const { code, errno } = cause as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder';
  return (errno && getSystemErrorMap().get(errno)?.[1]) || cause.message;
}
