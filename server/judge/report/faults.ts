import type { Assignment } from '../assignment';
import type { Fault, JudgedRun } from '../compare/judged-run';
import { crashNameOf } from '../run/ending';
import type { Run } from '../run/run';
import type { Finding } from './report';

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

/** A run's fault in words. */
export function findingOf(assignment: Assignment, judged: JudgedRun, fault: Fault): Finding {
  const { test, run } = judged;
  const { kind, cause, difference, inSecondCall } = fault;
  const entry = `${assignment.entryFunction?.name}()`;
  if (inSecondCall) {
    const inner = findingOf(assignment, judged, inSecondCall);
    return {
      ...inner,
      kind,
      cause,
      message: `A second call of ${entry} in one program goes differently from a first. ${inner.message}`,
    };
  }
  if (kind === 'cout')
    return { kind, cause, message: 'What belongs in the output file was printed on the screen instead.' };

  const sentences = [
    test.omitsArgument && 'Started without a file:',
    difference?.message,
    describeEnding(run, entry),
  ];
  const showsStderr = !difference || (kind === 'logic' && run.ending === 'returned' && run.code !== 0);
  return {
    ...difference,
    kind,
    cause,
    message: sentences.filter(Boolean).join(' '),
    stderr: (showsStderr && run.stderr.trim().slice(-STDERR_SHOWN)) || undefined,
  };
}

function describeEnding(run: Run, entry: string): string | undefined {
  switch (run.ending) {
    case 'returned':
      return undefined;
    case 'crash': {
      const name = crashNameOf(run);
      return `The program crashed with ${name}${MEANINGS[name] ? `: ${MEANINGS[name]}` : ''}.`;
    }
    case 'hang':
      return 'The program did not end in time, so it was stopped. Look for a loop that never ends, or a pause.';
    case 'flood':
      return 'The program wrote far more than this game needs, so it was stopped. Look for a loop that prints for ever.';
    case 'memory':
      return 'The program asked for far more memory than this game needs. Look for a loop that allocates, or a size that is wrong.';
    case 'exit':
      return `${entry} did not return: it ended the whole program, as exit() does.`;
  }
}
