import type { Assignment, Fit, Suspect } from '../assignment';
import type { Trial } from '../compare/judged-run';

/** One mistake, in one of the ways to make it. */
export interface Charge {
  readonly suspect: Suspect<object>;
  readonly twist: object;
}

interface Explanation {
  readonly charges: readonly Charge[];
  /** How many outputs it leaves partly unpredicted. */
  readonly gaps: number;
}

/** With more candidates than this, too much is wrong for two mistakes to explain. */
const MOST_PAIRED = 40;
const SAMPLES_PER_CAUSE = 3;

const isEvidence = (fit: Fit): boolean => fit === 'exact' || fit === 'suggests';

/**
 * The mistakes that reproduce the output of every trial: one alone, or failing that two together.
 * Each entry of the result is one cause, with every mistake that could be it.
 */
export function diagnose(assignment: Assignment, trials: readonly Trial[]): Charge[][] {
  const evidence = trials
    .filter(({ test }) => !test.omitsArgument && !test.earlierInput)
    .sort((a, b) => a.run.output.length - b.run.output.length);
  const wrong = new Set(
    evidence.filter(({ finding, observation }) => finding && observation.fit([]) === 'no'),
  );
  if (wrong.size === 0) return [];
  const right = evidence.filter((trial) => !wrong.has(trial));

  const all = [...wrong, ...right];
  const explain = (...charges: Charge[]): Explanation[] => {
    for (const habit of assignment.habits) {
      const fits = fitsOf(all, [habit, ...charges.map(({ twist }) => twist)]);
      if (fits?.some((fit, index) => isEvidence(fit) && wrong.has(all[index]))) {
        return [{ charges, gaps: fits.filter((fit) => fit !== 'exact').length }];
      }
    }
    return [];
  };

  const charges = assignment.suspects.flatMap((suspect) =>
    [...suspect.variants, ...(suspect.partialVariants ?? [])].map((twist) => ({ suspect, twist })),
  );
  const alone = mostComplete(charges.flatMap((charge) => explain(charge)));
  if (alone.length > 0) return [alone.map(({ charges: [charge] }) => charge)];

  // Each of two must spare what is right and account for something wrong by itself, or the pair is a guess.
  const sample = sampleOf([...wrong]);
  const likely = charges.filter(({ twist }) => {
    const habit = assignment.habits.find((each) => fitsOf(right, [each, twist]));
    return habit && sample.some(({ observation }) => isEvidence(observation.fit([habit, twist])));
  });
  if (likely.length > MOST_PAIRED) return [];
  const pairs = likely.flatMap((first, index) =>
    likely
      .slice(index + 1)
      .flatMap((second) => (first.suspect === second.suspect ? [] : explain(first, second))),
  );
  return causesOf(mostComplete(pairs));
}

/** Undefined if a trial refutes the twists. That trial moves to the front, being likely to refute the next. */
function fitsOf(trials: Trial[], twists: readonly object[]): Fit[] | undefined {
  const fits: Fit[] = [];
  for (const [index, { observation }] of trials.entries()) {
    fits.push(observation.fit(twists));
    if (fits[index] !== 'no') continue;
    trials.unshift(...trials.splice(index, 1));
    return undefined;
  }
  return fits;
}

function sampleOf(trials: readonly Trial[]): Trial[] {
  const taken = new Map<string, number>();
  return trials.filter(({ test, finding }) => {
    const key = `${test.rules[0]} ${finding?.cause}`;
    return (taken.set(key, (taken.get(key) ?? 0) + 1).get(key) as number) <= SAMPLES_PER_CAUSE;
  });
}

function mostComplete(explanations: Explanation[]): Explanation[] {
  const fewest = Math.min(...explanations.map(({ gaps }) => gaps));
  return explanations.filter(({ gaps }) => gaps === fewest);
}

/** Pairs are named only if they all have a mistake in common. */
function causesOf(pairs: readonly Explanation[]): Charge[][] {
  const common = pairs[0]?.charges.find(({ suspect }) =>
    pairs.every(({ charges }) => charges.some((charge) => charge.suspect === suspect)),
  );
  if (!common) return [];
  return [
    [common],
    pairs.flatMap(({ charges }) => charges.filter(({ suspect }) => suspect !== common.suspect)),
  ];
}
