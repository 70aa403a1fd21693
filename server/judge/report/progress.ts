import type { Assignment, Part } from '../assignment';
import { evidenceIn, type Outcome } from '../compare/outcomes';
import { partOf } from '../compare/parts';
import type { Failure, PartStatus, Progress } from './report';

export function progressOf(
  assignment: Assignment,
  outcomes: readonly Outcome[],
  failures: readonly Failure[],
): Progress {
  const runs = evidenceIn(outcomes).map((judged) => ({
    ...judged.observation.standing(),
    charged: partOf(assignment, judged),
  }));
  const isWhole = outcomes.every(({ status }) => status !== 'skipped');
  const isExcused = outcomes.some(({ note }) => note?.tag === 'notAttempted');

  const statusOf = ({ id, isExtraCredit }: Part): PartStatus => {
    if (isExtraCredit && isExcused) return 'not-attempted';
    const isEverRight = runs.some(({ asked, right }) => asked.slice(0, right).includes(id));
    if (runs.some(({ charged }) => charged === id)) return isEverRight ? 'wrong' : 'to-do';
    if (!isEverRight) return 'not-reached';
    return isWhole && runs.every(({ asked, right }) => !asked.includes(id, right)) ? 'done' : 'right-so-far';
  };
  const parts = assignment.parts.map((part) => ({ id: part.id, title: part.title, status: statusOf(part) }));
  return { parts, next: nextStep(assignment, parts, failures) };
}

export function progressBeforeBuild({ parts }: Assignment): Progress {
  return {
    parts: parts.map(({ id, title }) => ({ id, title, status: 'not-reached' })),
    next: 'Mend the first compile error. Those after it often go with it.',
  };
}

/** The failures are in the order of the parts. */
function nextStep({ parts }: Assignment, progress: Progress['parts'], [first]: readonly Failure[]): string {
  const adviceOn = (status: PartStatus): string | undefined =>
    parts[progress.findIndex((part) => part.status === status && (!first || part.id === first.part))]?.advice;
  if (!first) {
    const extra = adviceOn('not-attempted');
    return extra ? `Nothing more is needed. For extra credit: ${extra}` : 'Nothing: every part works.';
  }
  const isUnwritten = first.mistakes.length === 0 && (first.kind === 'logic' || first.kind === 'unreadable');
  const hint = first.mistakes.length === 1 ? first.mistakes[0].summary : first.message;
  return (isUnwritten ? adviceOn('to-do') : undefined) ?? `Mend failure 1. ${hint}`;
}
