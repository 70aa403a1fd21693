import type { WorldGame } from '../../../core/game';
import type { Case } from '../../assignment';
import { removals } from '../../diagnose/removals';
import { gameOf } from './game';
import { type Plan, planOf, printPlan, readPlan } from './plan';

/** Taking one of these away would add a second error to the one that is being shown. */
const NEEDED = ['RABBIT', 'HOLE', 'FOX'];
const has = (entries: Plan['entries'], wanted: string): boolean =>
  entries.some(({ actor }) => actor === wanted);

export function simplify(test: Case, step = 0): Case[] {
  const plan = readPlan(test.input);
  const { replay } = gameOf(test) as WorldGame;
  // The world as it stood just before it went wrong is the largest cut of all.
  const later = replay && step > 2 ? [planOf(replay.worldAt(Math.min(step, replay.lastStep) - 1))] : [];
  const plans = [
    ...later,
    ...removals(plan.entries)
      .filter((entries) => NEEDED.every((actor) => has(entries, actor) === has(plan.entries, actor)))
      .map((entries) => ({ ...plan, entries })),
    ...narrower(plan, 'row'),
    ...narrower(plan, 'column'),
  ];
  return plans.map((simpler) => ({ ...test, input: printPlan(simpler) }));
}

/** The plan without some of its rows or columns. Entries on them slide to the next one, but bushes go. */
function narrower(plan: Plan, axis: 'row' | 'column'): Plan[] {
  const length = Math.min(plan[`${axis}s`], 60);
  const lines = Array.from({ length }, (_, index) => index + 1);
  return removals(lines).map((kept) => {
    const gone = lines.filter((line) => !kept.includes(line));
    const entries = plan.entries
      .filter((entry) => entry.actor !== 'BUSH' || !gone.includes(entry[axis]))
      .map((entry) => ({ ...entry, [axis]: entry[axis] - gone.filter((line) => line < entry[axis]).length }));
    return { ...plan, [`${axis}s`]: plan[`${axis}s`] - gone.length, entries };
  });
}
