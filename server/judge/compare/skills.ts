import type { Assignment, Skill } from '../assignment';
import type { JudgedRun } from './judged-run';

/** The skill that a run's fault belongs to, by that run alone. */
export function skillOf({ skills }: Assignment, { test, fault, observation }: JudgedRun): Skill | undefined {
  if (!fault) return undefined;
  const { shown, pending } = observation.standing();
  const named = (id: string | undefined): Skill | undefined => skills.find((skill) => skill.id === id);
  // Extra credit can only add, so nothing that goes wrong in it is charged elsewhere.
  if (test.isExtraCredit) return named([...shown, ...pending][0]);
  return (
    skills.find(({ causes }) => causes?.includes(fault.cause)) ??
    named(fault.difference?.skill ?? pending.at(0)) ??
    skills.find(({ takesLateFaults }) => takesLateFaults)
  );
}

/** How early a student writes a part. */
export function rankOf({ parts }: Assignment, part: string | undefined): number {
  return parts.findIndex(({ id }) => id === part);
}
