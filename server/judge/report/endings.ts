import type { Run } from '../run/program';
import type { Finding, Mistake } from './report';

/** Mistakes in how a program is called and how it ends. They are seen as they happen, not worked out. */
export const CALLING_MISTAKES = {
  cout: {
    id: 'writes-to-cout',
    summary: 'Output goes to cout. Write it to the file that the second argument names.',
  },
  exit: {
    id: 'calls-exit',
    summary: 'exit() is called, which would end the grading program too. Return from rabbit() instead.',
  },
  state: {
    id: 'keeps-state',
    summary:
      'A global or static variable keeps its value between two calls of rabbit(). Make it local, or reset it.',
  },
  noArgument: {
    id: 'crashes-without-argument',
    summary: 'The program uses argv[1] when no file is given. Check argc first.',
  },
} satisfies Record<string, Mistake>;

const MEANINGS: Record<string, string> = {
  SIGSEGV: 'it used memory that is not its own, often through an index out of range',
  SIGBUS: 'it used memory that is not its own, often through an index out of range',
  SIGABRT: 'an exception was not caught, or a check failed',
  SIGFPE: 'it divided a whole number by zero',
  SIGILL: 'often a function that ends without returning its value',
  SIGTRAP: 'often a function that ends without returning its value',
  '0xC0000005': 'it used memory that is not its own, often through an index out of range',
  '0xC0000094': 'it divided a whole number by zero',
  '0xC00000FD': 'its stack overflowed, often through endless recursion',
};

const STDERR_SHOWN = 600;

/** What is wrong with the way that a run ended, if anything. */
export function endingFault(run: Run): Finding | undefined {
  const { ending } = run;
  if (ending === 'returned') return undefined;
  const messages = {
    crash: describeCrash(run),
    hang: 'The program did not end in time, so it was stopped. Look for a loop that never ends, or a pause.',
    flood:
      'The program wrote far more than this game needs, so it was stopped. Look for a loop that prints for ever.',
    memory:
      'The program asked for far more memory than this game needs. Look for a loop that allocates, or a size that is wrong.',
    exit: 'rabbit() did not return: it ended the whole program, as exit() does.',
  };
  return { kind: ending, cause: ending, message: messages[ending], stderr: stderrOf(run) };
}

export function stderrOf({ stderr }: Run): string | undefined {
  return stderr.trim().slice(-STDERR_SHOWN) || undefined;
}

function describeCrash({ signal, code }: Run): string {
  const name = signal ?? (code === 3 ? 'SIGABRT' : `0x${(code ?? 0).toString(16).toUpperCase()}`);
  return `The program crashed with ${name}${MEANINGS[name] ? `: ${MEANINGS[name]}` : ''}.`;
}
