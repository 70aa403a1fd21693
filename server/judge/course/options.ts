import { checkConfiguration } from '../../core/configuration';
import { type Configuration, type Settings, settingsFrom } from '../../core/settings';
import { listOf } from '../../core/wording';
import type { Assignment, Readings } from '../assignment';
import { ASSIGNMENTS } from '../games';
import type { Weights } from '../marks/marks';

/** What a course's settings change about a test. */
export interface CourseOptions {
  readonly settings: Settings;
  readonly decided: Partial<Readings>;
  readonly weights: Weights;
}

/**
 * From the `gridworld` section of the settings. It throws, with one line for the user, at a wrong key or value.
 * The assignment need not be known yet, since no two rubrics have a row of the same id.
 */
export function courseOptions(configuration: Configuration | undefined, assignment?: string): CourseOptions {
  const { rules, stepLimit, rubric } = configuration ?? {};
  checkConfiguration({ rules, stepLimit, rubric });
  const points = ASSIGNMENTS.flatMap((each) => {
    const changed = checkedPoints(each, { ...(rubric?.[each.name] as Record<string, number> | undefined) });
    return (assignment ?? each.name) === each.name ? changed : [];
  });
  return {
    settings: settingsFrom(configuration),
    decided: { ...rules?.decided } as Partial<Readings>,
    weights: { points: Object.fromEntries(points), exitScoresZero: rubric?.exitScoresZero !== false },
  };
}

function checkedPoints({ name, rubric }: Assignment, points: Record<string, number>): [string, number][] {
  const setting = `gridworld.rubric.${name}`;
  const ids = rubric.map(({ id }) => id);
  const unknown = Object.keys(points).find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new Error(`${setting} has no row "${unknown}": its rows are ${listOf(ids)}`);
  if (rubric.every(({ id, isExtraCredit }) => isExtraCredit || points[id] === 0))
    throw new Error(`${setting} must give points to at least one row`);
  return Object.entries(points);
}
