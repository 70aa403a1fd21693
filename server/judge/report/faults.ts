import type { Assignment } from '../assignment';
import type { Fault, JudgedRun } from '../compare/judged-run';
import { crashNameOf } from '../run/ending';
import type { Run } from '../run/run';
import type { Finding } from './report';

/** Each with the signals of Linux and macOS, and the exception codes of Windows, that mean it. */
const CRASHES: Record<string, readonly string[]> = {
  'it used memory that is not its own, often through an index out of range': [
    'SIGSEGV',
    'SIGBUS',
    '0xC0000005',
  ],
  'an exception was not caught, or a check failed': ['SIGABRT', '0xC0000409'],
  'it divided a whole number by zero': ['SIGFPE', '0xC0000094'],
  'often a function that ends without returning its value': ['SIGILL', 'SIGTRAP', '0xC000001D', '0x80000003'],
  'its stack overflowed, often through endless recursion': ['0xC00000FD'],
  'it damaged memory from new, by writing past its end or deleting it twice': ['0xC0000374'],
  'the system ended it, often for want of memory': ['SIGKILL'],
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
    case 'crash':
      return describeCrash(crashNameOf(run));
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

function describeCrash(name: string): string {
  const meaning = Object.keys(CRASHES).find((words) => CRASHES[words].includes(name));
  return `The program crashed with ${name}${meaning ? `: ${meaning}` : ''}.`;
}
