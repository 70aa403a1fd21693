import { type Check, unsure, wrong } from '../check';
import { isDefinition } from '../cpp/declarations';
import { child, descendants, lastName } from '../cpp/syntax';
import { entriesOf } from './entry';

const EXIT = /^(std)?(::)?(exit|_exit|_Exit|quick_exit)$/;
const BAN = 'Do not use exit(): it ends the entire testing program, and your grade will be 0.';

export const NO_EXIT: Check = {
  id: 'no-exit',
  title: 'No call of exit()',
  advice: 'Return from each function instead, with a bool that tells its caller to stop.',
  clue: /exit\s*\(/i,
  isBan: true,
  find(program) {
    const calls = program
      .nodes('call_expression')
      .flatMap((call) => child(call, 'function') ?? [])
      .filter((callee) => callee.type.endsWith('identifier') && EXIT.test(callee.text.replace(/\s/g, '')))
      .filter((callee) => callee.text.startsWith('std') || !program.lookUp(lastName(callee)));
    if (calls.length === 0) return [];

    const entries = entriesOf(program).filter(isDefinition);
    const reached = new Set(program.reachedFrom(entries).flatMap(({ node }) => descendants(node)));
    return calls.map((callee) =>
      entries.length === 0 || reached.has(callee)
        ? wrong(BAN, callee)
        : unsure(`${BAN} This one is in a function that rabbit does not seem to call.`, callee),
    );
  },
};
