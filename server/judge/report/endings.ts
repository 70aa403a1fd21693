import { crashNameOf } from '../run/ending';
import type { Misuse } from '../run/misuse';
import type { Run } from '../run/run';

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

const MISUSES: Record<Misuse['tag'], string> = {
  outOfBounds:
    'The program used memory outside an array. That may go unnoticed on one machine, and change the game or crash on another.',
  useAfterFree: 'The program used memory that it had already given up.',
  doubleFree: 'The program freed the same memory twice.',
  wrongDelete: 'The program freed memory in a way that does not match how it was allocated.',
  boardLeak:
    'The board was still allocated, all or in part, when the program ended. The handout has the destructor free it.',
  missingReturn: 'A function ended without returning a value, and the program needed that value.',
};

/** How a run ended badly, or misused memory. */
export function describeEnding(run: Run, entry: string): string | undefined {
  if (run.misuse) return MISUSES[run.misuse.tag];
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
