import type { Requirement } from '../../requirements';
import type { Assignment, RubricRow, Skill } from '../assignment';
import type { Charge } from '../diagnose/charges';
import { isAboutCalling } from '../suite/cases';
import type { Weights } from './marks';

/** Why a row lacks points. */
export type Deduction =
  | { readonly tag: 'fault' | 'hidden'; readonly charge: Charge }
  | { readonly tag: 'requirement'; readonly requirement: Requirement }
  | { readonly tag: 'notBuilt' | 'sameOutput' | 'notAttempted' | 'followsGame' };

export interface RowMark {
  readonly row: RubricRow;
  readonly points: number;
  readonly outOf: number;
  readonly deductions: readonly Deduction[];
}

export interface Marking {
  readonly rows: readonly RowMark[];
  readonly isVoidedByExit: boolean;
}

/** From 0 to 1, and why not more. */
interface Share {
  readonly share: number;
  readonly deductions: readonly Deduction[];
}

/** However few cases show a fault, it costs this much of its skill. */
const LEAST_LOSS = 0.1;
/** What is left of a robot's row when a requirement on its member is broken, and of a message with a slip in it. */
const HALF = 0.5;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** `charges` are absent for a program that does not compile. */
export function mark(
  assignment: Assignment,
  charges: readonly Charge[] | undefined,
  requirements: readonly Requirement[],
  { points = {}, exitScoresZero = true }: Weights = {},
): Marking {
  const outOf = (row: RubricRow): number => (Object.hasOwn(points, row.id) ? points[row.id] : row.points);
  const shares = new Map(assignment.rubric.map((row) => [row, shareOfRow(assignment, row, charges)]));
  const played = [...shares].flatMap(([row, each]) =>
    each && !row.isExtraCredit ? [{ outOf: outOf(row), share: each.share }] : [],
  );
  const game = sum(played.map((row) => row.share * row.outOf)) / sum(played.map((row) => row.outOf)) || 0;

  const rows = assignment.rubric.map((row): RowMark => {
    // A row that no case tries has the share of the others, so the requirements earn a stub nothing.
    const { share, deductions } =
      shares.get(row) ??
      (row.isExtraCredit
        ? { share: 0, deductions: [{ tag: 'notAttempted' }] }
        : { share: game, deductions: game < 1 ? [{ tag: 'followsGame' }] : [] });
    const own = requirements.filter(({ id }) => row.requirements?.test(id));
    const broken = own.filter(({ status }) => status === 'broken');
    const hasSkills = assignment.skills.some((skill) => skill.row === row.id);
    const kept = broken.length === 0 ? 1 : hasSkills ? HALF : 1 - broken.length / own.length;
    return {
      row,
      outOf: outOf(row),
      points: share * kept === 1 ? outOf(row) : Math.floor(share * kept * outOf(row) * 10 + 1e-9) / 10,
      deductions: [
        ...deductions,
        ...broken.map((requirement) => ({ tag: 'requirement', requirement }) as const),
      ],
    };
  });
  return {
    rows,
    isVoidedByExit: exitScoresZero && !!charges?.some(({ judged }) => judged.run.ending === 'exit'),
  };
}

/** Undefined where no case tries the row. */
function shareOfRow(
  { skills }: Assignment,
  row: RubricRow,
  charges: readonly Charge[] | undefined,
): Share | undefined {
  if (!charges) return { share: 0, deductions: [{ tag: 'notBuilt' }] };
  const shares = skills
    .filter((skill) => skill.row === row.id)
    .flatMap((skill) => {
      const share = shareOfSkill(skill, charges);
      return share ? [{ ...share, weight: skill.weight ?? 1 }] : [];
    });
  if (shares.length === 0) return undefined;
  if (!row.isOfCalling && ignoresInput(charges)) return { share: 0, deductions: [{ tag: 'sameOutput' }] };
  return {
    share: sum(shares.map(({ share, weight }) => share * weight)) / sum(shares.map(({ weight }) => weight)),
    deductions: shares.flatMap(({ deductions }) => deductions),
  };
}

/** A program that prints the handout's sample is right on that one case, by no work of its own. */
function ignoresInput(charges: readonly Charge[]): boolean {
  const runs = charges.map(({ judged }) => judged).filter(({ test }) => !isAboutCalling(test));
  const [first] = runs;
  return (
    runs.length > 1 &&
    runs.some(({ fault }) => fault) &&
    first.run.output !== '' &&
    runs.every(({ run }) => run.output === first.run.output)
  );
}

/** Each category of cases weighs the same, however many it has. */
function shareOfSkill({ id, isAllOrNothing }: Skill, charges: readonly Charge[]): Share | undefined {
  const tried = charges.filter(({ right, wrong }) => right.has(id) || wrong?.id === id);
  if (tried.length === 0) {
    const hiding = charges.filter(({ hidden }) => hidden.has(id));
    const charge = hiding.find(({ wrong }) => wrong) ?? charges.find(({ wrong }) => wrong);
    return hiding.length > 0 && charge ? { share: 0, deductions: [{ tag: 'hidden', charge }] } : undefined;
  }
  const faults = tried.filter(({ wrong }) => wrong?.id === id);
  if (faults.length === 0) return { share: 1, deductions: [] };

  const creditOf = ({ wrong, judged: { fault } }: Charge): number =>
    wrong?.id !== id ? 1 : fault?.kind === 'format' && !fault.difference?.isUnrecognised ? HALF : 0;
  const categories = [...new Set(tried.flatMap(({ judged }) => judged.test.categories))];
  const share = mean(
    categories.map((category) =>
      mean(tried.filter(({ judged }) => judged.test.categories.includes(category)).map(creditOf)),
    ),
  );
  const causeOf = ({ judged }: Charge): string | undefined => judged.fault?.cause;
  return {
    share: isAllOrNothing ? 0 : Math.min(share, 1 - LEAST_LOSS),
    deductions: faults
      .filter((charge) => faults.find((other) => causeOf(other) === causeOf(charge)) === charge)
      .map((charge) => ({ tag: 'fault', charge })),
  };
}
