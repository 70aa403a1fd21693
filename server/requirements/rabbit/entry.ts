import { type Finding, unsure, wrong } from '../check';
import { type Declared, isOutsideFunctions, tokenOf } from '../cpp/declarations';
import type { Program } from '../cpp/program';
import { fits } from '../cpp/signatures';

export const ENTRY = 'void rabbit(string input, string output)';

export function entriesOf(program: Program): Declared[] {
  return program.functions.filter(({ name, node }) => name === 'rabbit' && isOutsideFunctions(node));
}

/** Nothing, if any of these overloads is the handout's. */
export function signatureFindings(program: Program, entries: readonly Declared[]): Finding[] {
  const answers = entries.map((entry) =>
    fits(program, entry, { result: 'void', parameters: ['string', 'string'] }),
  );
  if (answers.includes(true)) return [];
  if (answers.includes(undefined)) return [unsure(`Check that this is ${ENTRY}.`, tokenOf(entries[0]))];
  return entries.map((entry) => wrong('rabbit must take two strings and return nothing.', tokenOf(entry)));
}
