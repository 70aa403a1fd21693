import type { Assignment } from '../assignment';
import { RABBIT_ASSIGNMENT } from './rabbit';
import { ROBOT_ASSIGNMENT } from './robot';

export const ASSIGNMENTS: readonly Assignment[] = [RABBIT_ASSIGNMENT, ROBOT_ASSIGNMENT];

export function assignmentNamed(wanted: string): Assignment {
  const assignment = ASSIGNMENTS.find(({ name }) => name === wanted);
  if (!assignment) throw new Error(`there is no ${wanted} assignment`);
  return assignment;
}
