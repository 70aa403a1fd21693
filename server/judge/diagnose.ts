import type { Assignment, Fit, Suspect } from './assignment';
import type { Trial } from './trial';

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

const SEARCH_MS = 2_000;
const isEvidence = (fit: Fit): boolean => fit === 'exact' || fit === 'suggests';

/**
 * The mistakes that reproduce the output of every trial: one alone, or failing that two together.
 * Each entry of the result is one cause, with every mistake that could be it.
 */
export function diagnose(assignment: Assignment, trials: readonly Trial[]): Charge[][] {
  const evidence = trials.filter(({ test }) => !test.omitsArgument && !test.earlierInput);
  const isWrong = new Set(
    evidence.filter(({ finding, observation }) => finding && observation.fit([]) === 'no'),
  );
  // A crash leaves too little output to be wrong, but may be just what a mistake predicts.
  const suspicious = evidence.filter((trial) => isWrong.has(trial) || trial.run.ending === 'crash');
  if (suspicious.length === 0) return [];
  const ordered = [...suspicious, ...evidence.filter((trial) => !suspicious.includes(trial))];

  const explain = (charges: Charge[]): Explanation[] => {
    for (const habit of assignment.habits) {
      const twists = [habit, ...charges.map(({ twist }) => twist)];
      const fits: Fit[] = [];
      const refuter = ordered.findIndex(
        ({ observation }, index) => (fits[index] = observation.fit(twists)) === 'no',
      );
      // What refutes one guess is likely to refute the next.
      if (refuter >= 0) ordered.unshift(...ordered.splice(refuter, 1));
      const telling = fits.filter((_, index) => suspicious.includes(ordered[index]));
      if (refuter < 0 && telling.some(isEvidence))
        return [{ charges, gaps: fits.filter((fit) => fit !== 'exact').length }];
    }
    return [];
  };

  const charges = assignment.suspects.flatMap((suspect) =>
    [...suspect.variants, ...(suspect.partialVariants ?? [])].map((twist) => ({ suspect, twist })),
  );
  const alone = mostComplete(charges.flatMap((charge) => explain([charge])));
  if (alone.length > 0) return [alone.map(({ charges: [charge] }) => charge)];

  const pairs = mostComplete(explainByPairs(assignment, charges, suspicious, explain));
  return causesOf(pairs);
}

/** Only a mistake that accounts for some failure by itself may be one of two, or any pair would be a guess. */
function explainByPairs(
  { habits }: Assignment,
  charges: readonly Charge[],
  suspicious: readonly Trial[],
  explain: (charges: Charge[]) => Explanation[],
): Explanation[] {
  const deadline = performance.now() + SEARCH_MS;
  const sample = suspicious.filter(({ run }) => run.output.length < 4_000).slice(0, 80);
  const accounts = charges.map(({ twist }) =>
    performance.now() > deadline
      ? []
      : sample.filter(({ observation }) => isEvidence(observation.fit([habits[0], twist]))),
  );
  const likely = charges
    .map((charge, index) => ({ charge, trials: accounts[index] }))
    .filter(({ trials }) => trials.length > 0);
  const found: Explanation[] = [];
  for (const [index, first] of likely.entries()) {
    for (const second of likely.slice(index + 1)) {
      // A search that is cut short might miss a rival explanation.
      if (performance.now() > deadline) return [];
      if (first.charge.suspect !== second.charge.suspect)
        found.push(...explain([first.charge, second.charge]));
    }
  }
  return found;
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
