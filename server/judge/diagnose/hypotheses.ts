import type { Assignment, Fit, KnownMistake, Reach } from '../assignment';
import type { JudgedRun } from '../compare/judged-run';
import { isAboutCalling } from '../suite/cases';

/** One mistake, in one of the ways to make it. */
export interface Hypothesis {
  readonly mistake: KnownMistake<object>;
  readonly mutation: object;
}

interface Explanation {
  readonly hypotheses: readonly Hypothesis[];
  /** How many outputs it leaves partly unpredicted. */
  readonly gaps: number;
}

/** With more candidates than this, too much is wrong for two mistakes to explain. */
const MOST_PAIRED = 40;
/** One wrong step can agree with a mistake by chance, but not this many. */
const FEWEST_FIRST_STEPS = 5;
const SAMPLES_PER_CAUSE = 3;

const isEvidence = (fit: Fit): boolean => fit === 'exact' || fit === 'suggests';

/**
 * The mistakes that reproduce the output of every run: one alone, two together, or one up to each first wrong step.
 * Each entry of the result is one cause, with every mistake that could be it.
 */
export function findHypotheses(assignment: Assignment, runs: readonly JudgedRun[]): Hypothesis[][] {
  const evidence = runs
    .filter(({ test }) => !isAboutCalling(test))
    .sort((a, b) => a.run.output.length - b.run.output.length);
  const wrong = new Set(evidence.filter(({ fault, observation }) => fault && observation.fit([]) === 'no'));
  if (wrong.size === 0) return [];
  const right = evidence.filter((judged) => !wrong.has(judged));

  const all = [...wrong, ...right];
  const explain = (hypotheses: Hypothesis[], reach?: Reach): Explanation[] => {
    for (const variant of assignment.harmlessVariants) {
      const fits = fitsOf(all, [variant, ...hypotheses.map(({ mutation }) => mutation)], reach);
      if (fits?.some((fit, index) => isEvidence(fit) && wrong.has(all[index]))) {
        return [{ hypotheses, gaps: fits.filter((fit) => fit !== 'exact').length }];
      }
    }
    return [];
  };

  const hypotheses = assignment.knownMistakes.flatMap((mistake) =>
    [...mistake.variants, ...(mistake.partialVariants ?? [])].map((mutation) => ({ mistake, mutation })),
  );
  const alone = (reach: Reach): Hypothesis[][] => {
    const found = mostComplete(hypotheses.flatMap((hypothesis) => explain([hypothesis], reach)));
    return found.length > 0 ? [found.map(({ hypotheses: [hypothesis] }) => hypothesis)] : [];
  };
  const whole = alone('whole');
  if (whole.length > 0) return whole;

  // Each of two must spare what is right and account for something wrong by itself, or the pair is a guess.
  const sample = sampleOf([...wrong]);
  const likely = hypotheses.filter(({ mutation }) => {
    const variant = assignment.harmlessVariants.find((each) => fitsOf(right, [each, mutation]));
    return variant && sample.some(({ observation }) => isEvidence(observation.fit([variant, mutation])));
  });
  const pairs = (likely.length > MOST_PAIRED ? [] : likely).flatMap((first, index) =>
    likely
      .slice(index + 1)
      .flatMap((second) => (first.mistake === second.mistake ? [] : explain([first, second]))),
  );
  const two = causesOf(mostComplete(pairs));
  return two.length > 0 || wrong.size < FEWEST_FIRST_STEPS ? two : alone('firstWrongStep');
}

/** Undefined if a run refutes the mutations. That run moves to the front, being likely to refute the next. */
function fitsOf(runs: JudgedRun[], mutations: readonly object[], reach?: Reach): Fit[] | undefined {
  const fits: Fit[] = [];
  for (const [index, { observation }] of runs.entries()) {
    fits.push(observation.fit(mutations, reach));
    if (fits[index] !== 'no') continue;
    runs.unshift(...runs.splice(index, 1));
    return undefined;
  }
  return fits;
}

function sampleOf(runs: readonly JudgedRun[]): JudgedRun[] {
  const taken = new Map<string, number>();
  return runs.filter(({ test, fault }) => {
    const key = `${test.categories[0]} ${fault?.cause}`;
    return (taken.set(key, (taken.get(key) ?? 0) + 1).get(key) as number) <= SAMPLES_PER_CAUSE;
  });
}

function mostComplete(explanations: Explanation[]): Explanation[] {
  const fewest = Math.min(...explanations.map(({ gaps }) => gaps));
  return explanations.filter(({ gaps }) => gaps === fewest);
}

/** Pairs are named only if they all have a mistake in common. */
function causesOf(pairs: readonly Explanation[]): Hypothesis[][] {
  const common = pairs[0]?.hypotheses.find(({ mistake }) =>
    pairs.every(({ hypotheses }) => hypotheses.some((hypothesis) => hypothesis.mistake === mistake)),
  );
  if (!common) return [];
  return [
    [common],
    pairs.flatMap(({ hypotheses }) => hypotheses.filter(({ mistake }) => mistake !== common.mistake)),
  ];
}
