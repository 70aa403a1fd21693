import type { CheckRecord } from '../cpp/checks/records';
import { RETURNED } from '../cpp/driver';
import type { Breach } from '../process/limits';
import type { Exit } from '../process/spawn';

/** `exit` is an end of the whole program from inside the entry function. */
export type Ending = 'returned' | 'exit' | 'crash' | Breach;

/** Windows reports a crash as an exit code from here up. */
const FIRST_EXCEPTION_CODE = 0xc0000000;
const BREAKPOINT_CODE = 0x80000003;

export function endingOf(
  { breach, signal, code, stderr }: Exit,
  hasDriver: boolean,
  records: readonly CheckRecord[] = [],
): Ending {
  if (breach) return breach;
  if (signal === 'SIGXFSZ') return 'flood';
  if (signal === 'SIGXCPU') return 'hang';
  const wasStopped = records.some(
    ({ kind, how }) => kind === 'stopped' || kind === 'crash' || how === 'library',
  );
  // On Windows, abort() is exit code 3, and the C++ runtime says why.
  const hasAborted =
    code === 3 && /terminate called|terminating (with|due to)|Assertion.*failed/.test(stderr);
  if (signal || wasStopped || hasAborted || isException(code))
    return /bad_alloc/.test(stderr) ? 'memory' : 'crash';
  return hasDriver && code !== RETURNED ? 'exit' : 'returned';
}

/** The limit at which the checks inside a program have ended it. */
export function breachIn(records: readonly CheckRecord[]): Breach | undefined {
  return (['hang', 'memory'] as const).find((breach) => records.some(({ kind }) => kind === breach));
}

/** `return -1` is a large code too. */
function isException(code: number | null): boolean {
  if (code === null) return false;
  return code === BREAKPOINT_CODE || (code >= FIRST_EXCEPTION_CODE && code < 0xd0000000);
}

/** A signal's name, or Windows' code for the exception. */
export function crashNameOf({ signal, code }: Exit): string {
  return signal ?? (code === 3 ? 'SIGABRT' : `0x${(code ?? 0).toString(16).toUpperCase()}`);
}
