import { excerpt } from '../core/wording';
import type { Program } from './cpp/program';
import type { Node } from './cpp/syntax';

export interface Finding {
  /** Only `wrong` is squiggled: what is `missing` may be the next thing that the student writes. */
  readonly kind: 'wrong' | 'missing' | 'unsure';
  readonly message: string;
  readonly node?: Node;
}

/** One requirement. It is met if nothing is found. */
export interface Check {
  readonly id: string;
  /** The requirement, as a line of a checklist. */
  readonly title: string;
  /** What to do instead. It follows the message of each finding but an unsure one. */
  readonly advice: string;
  /** Code that was not understood puts the answer in doubt if it has this. */
  readonly clue: RegExp;
  /** A ban is broken by one line, whatever the others hold. A demand may be met by any line. */
  readonly isBan?: boolean;
  readonly find: (program: Program) => Finding[];
}

export const wrong = (message: string, node: Node): Finding => ({ kind: 'wrong', message, node });
export const missing = (message: string, node?: Node): Finding => ({ kind: 'missing', message, node });
export const unsure = (message: string, node?: Node): Finding => ({ kind: 'unsure', message, node });

/** A piece of the student's code, fit for a message. */
export function shown({ text }: Node): string {
  return excerpt(text, { start: 0, end: text.length });
}

/** A check's findings, with each that rests on a doubtful parse made unsure. */
export function findingsOf(check: Check, program: Program): Finding[] {
  const found = check.find(program);
  const mayBeHidden = program.mayHide(check.clue);
  const notUnderstood = (node?: Node): Finding =>
    unsure(`Gridworld could not read all the code, so check this yourself: ${check.title}.`, node);
  if (found.length === 0) return check.isBan && mayBeHidden ? [notUnderstood()] : [];

  return found.map((finding) => {
    const { kind, message, node } = finding;
    if ((node && program.isInDoubt(node)) || (mayBeHidden && !check.isBan)) return notUnderstood(node);
    return kind === 'unsure' ? finding : { kind, node, message: `${message} ${check.advice}` };
  });
}
