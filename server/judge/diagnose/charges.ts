import type { Assignment, Skill } from '../assignment';
import type { JudgedRun } from '../compare/judged-run';
import { skillOf } from '../compare/skills';
import { blame } from './blame';
import { findHypotheses, type Hypothesis } from './hypotheses';

/** What one run says of each skill. */
export interface Charge {
  readonly judged: JudgedRun;
  /** The one skill that its fault counts against. */
  readonly wrong?: Skill;
  readonly right: ReadonlySet<string>;
  /** What the fault has kept from being seen. */
  readonly hidden: ReadonlySet<string>;
}

/**
 * A known mistake that reproduces the runs is charged to one skill, wherever it first shows. It hides nothing, since
 * the program is right in all else.
 */
export function chargesOf(assignment: Assignment, runs: readonly JudgedRun[]): Charge[] {
  const explanations = findHypotheses(assignment, runs);
  const blamed = new Map(runs.map((judged) => [judged, blame(assignment, explanations, judged)]));
  const skills = new Map(
    explanations.map((explanation) => [
      explanation,
      skillCharged(
        assignment,
        explanation,
        runs.filter((judged) => blamed.get(judged) === explanation),
      ),
    ]),
  );

  const causesInGame = new Set(
    runs.map(({ test, fault }) => (test.isExtraCredit ? undefined : fault?.cause)),
  );

  return runs.map((judged) => {
    const { test, fault, observation } = judged;
    const { shown, pending } = observation.standing();
    const explanation = blamed.get(judged);
    const isChargedElsewhere =
      test.isExtraCredit && (explanation ?? (pending.length === 0 && causesInGame.has(fault?.cause)));
    const wrong = isChargedElsewhere
      ? undefined
      : explanation
        ? skills.get(explanation)
        : skillOf(assignment, judged);
    const without = (ids: readonly string[]): Set<string> => new Set(ids.filter((id) => id !== wrong?.id));
    const firstShownIn = [skillOf(assignment, judged)?.id ?? []].flat();
    const isSeenWhole = explanation ?? (fault?.kind === 'format' || fault?.kind === 'reading');
    return {
      judged,
      wrong,
      right: without(isSeenWhole ? [...shown, ...pending] : shown),
      hidden: without(explanation ? firstShownIn : isSeenWhole || fault?.kind === 'file' ? [] : pending),
    };
  });
}

/** The mistake's own skill if it has one, or else the one in which most of its runs first go wrong. */
export function skillCharged(
  assignment: Assignment,
  [{ mistake }]: readonly Hypothesis[],
  runs: readonly JudgedRun[],
): Skill {
  const shownIn = runs.map((judged) => skillOf(assignment, judged));
  const countOf = (skill: Skill): number =>
    skill.id === mistake.skill ? Infinity : shownIn.filter((each) => each === skill).length;
  return assignment.skills.reduce((most, skill) => (countOf(skill) > countOf(most) ? skill : most));
}
