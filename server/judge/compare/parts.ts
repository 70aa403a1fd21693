import type { Assignment } from '../assignment';
import type { JudgedRun } from './judged-run';

/** The part of the handout that a run's fault belongs to. */
export function partOf({ parts }: Assignment, { fault, observation }: JudgedRun): string | undefined {
  if (!fault) return undefined;
  const { asked, right } = observation.standing();
  return (
    parts.find(({ causes }) => causes?.includes(fault.cause))?.id ??
    fault.difference?.part ??
    asked.at(right) ??
    parts.find(({ takesLateFaults }) => takesLateFaults)?.id
  );
}

/** How early a student writes a part. */
export function rankOf({ parts }: Assignment, part: string | undefined): number {
  return parts.findIndex(({ id }) => id === part);
}
