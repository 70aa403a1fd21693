import type { Configuration } from '../../../core/settings';
import type { Case } from '../../assignment';

export const VISIBILITIES = ['visible', 'after_due_date', 'after_published', 'hidden'] as const;

/** It lies in the autograder's source, which a submission cannot read. A command line would show in /proc. */
export const PLAN_FILE = 'plan.json';

/** What the instructor chose for a zip. Only the copy of Gridworld in the same zip reads it. */
export interface AutograderPlan {
  readonly assignment: string;
  readonly seed?: number;
  /** The instructor's own, in place of the suite. */
  readonly cases?: readonly Case[];
  readonly configuration?: Configuration;
  readonly points: number;
  readonly visibility: (typeof VISIBILITIES)[number];
}
