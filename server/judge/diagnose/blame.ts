import type { Assignment, Mistake } from '../assignment';
import type { JudgedRun } from '../compare/judged-run';
import type { Hypothesis } from './hypotheses';

const OTHER_READING: Mistake = {
  id: 'other-reading',
  summary:
    'The program takes a reading of the handout that the course has decided against. The notes say which.',
};

/** The cause that changes this run's game. Where both do, the one that accounts for it alone, or else the first. */
export function blame(
  assignment: Assignment,
  explanations: readonly Hypothesis[][],
  judged: JudgedRun,
): Hypothesis[] | undefined {
  if (callingMistakeOf(assignment, judged) || !judged.fault) return undefined;
  const active = explanations.filter(([{ mutation }]) =>
    assignment.harmlessVariants.some((variant) => assignment.changesResult(judged.test, variant, mutation)),
  );
  if (active.length === 0 && judged.observation.fit([]) === 'no') return explanations[0];
  return (
    active.find(([{ mutation }]) => active.length > 1 && judged.observation.fit([mutation]) !== 'no') ??
    active[0]
  );
}

export function callingMistakeOf({ callingMistakes }: Assignment, { fault }: JudgedRun): Mistake | undefined {
  return fault?.kind === 'reading' ? OTHER_READING : fault && callingMistakes[fault.cause];
}
