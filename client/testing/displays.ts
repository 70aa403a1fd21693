import type { ComparisonPanel } from './comparison/panel';
import type { BuildProblems } from './problems';

/** Where results appear outside the Testing view, which Run my program on this file does without. */
export interface Displays {
  readonly comparisons: ComparisonPanel;
  readonly problems: BuildProblems;
}
