import type { Requirement } from '../../requirements';
import type { Assignment, Part } from '../assignment';
import type { Outcome } from '../compare/outcomes';
import type { Charge } from '../diagnose/charges';
import { gistOf } from './failure-text';
import type { Failure, PartStatus, Progress } from './report';

export function statusesOf(
  { parts, skills }: Assignment,
  outcomes: readonly Outcome[],
  charges: readonly Charge[],
): Progress['parts'] {
  const isWhole = outcomes.every(({ status }) => status !== 'skipped');
  const isExcused = outcomes.some(({ note }) => note?.tag === 'notAttempted');
  const statusOf = ({ id, isExtraCredit }: Part): PartStatus => {
    if (isExtraCredit && isExcused) return 'not-attempted';
    const own = skills.filter(({ part }) => part === id);
    const isAmong = (ids: ReadonlySet<string>): boolean => own.some((skill) => ids.has(skill.id));
    const isEverRight = charges.some(({ right }) => isAmong(right));
    if (charges.some(({ wrong }) => wrong?.part === id)) return isEverRight ? 'wrong' : 'to-do';
    if (!isEverRight) return 'not-reached';
    return isWhole && !charges.some(({ hidden }) => isAmong(hidden)) ? 'done' : 'right-so-far';
  };
  return parts.map((part) => ({ id: part.id, title: part.title, status: statusOf(part) }));
}

export function progressBeforeBuild({ parts }: Assignment): Progress {
  return {
    parts: parts.map(({ id, title }) => ({ id, title, status: 'not-reached' })),
    next: 'Mend the first compile error. Those after it often go with it.',
  };
}

/** The failures are in the order of the parts. The requirements wait until the game is right. */
export function nextStep(
  { parts }: Assignment,
  statuses: Progress['parts'],
  [first]: readonly Failure[],
  requirements: readonly Requirement[],
): string {
  const adviceOn = (status: PartStatus): string | undefined =>
    parts[statuses.findIndex((part) => part.status === status && (!first || part.id === first.part))]?.advice;
  if (first) {
    const isUnwritten =
      first.mistakes.length === 0 && (first.kind === 'logic' || first.kind === 'unreadable');
    return (isUnwritten ? adviceOn('to-do') : undefined) ?? `Mend failure 1. ${gistOf(first)}`;
  }
  const broken = requirements.find(({ status }) => status === 'broken');
  if (broken) return `Meet the requirements on the code. ${broken.message}`;
  const extra = adviceOn('not-attempted');
  return extra ? `Nothing more is needed. For extra credit: ${extra}` : 'Nothing: every part works.';
}
