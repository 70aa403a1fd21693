import { basename } from 'node:path';

/** Windows' codes for a program that never began, for want of the right DLL. */
const DLL_FAULTS = [0xc0000135, 0xc0000139, 0xc000007b];

export const lacksLibrary = (code: number | null): boolean => code !== null && DLL_FAULTS.includes(code);

/** The system would not start a program, which says nothing about the student's code. */
export class BlockedError extends Error {
  constructor(program: string, reason: 'refused' | 'library', cause?: unknown, platform = process.platform) {
    const name = basename(program);
    super(
      reason === 'library'
        ? `Windows could not start ${name}: a DLL of the compiler's is missing, or belongs to another compiler. Install the compiler again.`
        : platform === 'win32'
          ? `Windows would not start ${name}. Smart App Control or a virus scanner blocks programs that are new: Windows Security shows which, under "App & browser control" and "Protection history".`
          : `the system would not start ${name}. If programs may not run from the temporary folder, set TMPDIR to another one.`,
      { cause },
    );
  }
}
