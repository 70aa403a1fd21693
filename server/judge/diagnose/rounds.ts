import { evidenceIn, type Round, runSuite, type SuiteResults } from '../compare/outcomes';
import { type Study, study, type StudyPlan } from '../compare/study';
import type { Workspace } from '../process/workspace';
import type { Inspector } from '../run/inspector';
import type { Program } from '../run/program';
import { goAlike, runCase } from '../run/run';
import { TimedRunner } from '../run/timed-runner';
import { isFileAlone } from '../suite/cases';
import { type Charge, chargesOf } from './charges';

export interface RoundPlan extends Round, StudyPlan {
  readonly workspace: Workspace;
  /** For one run, in milliseconds. */
  readonly timeLimit: number;
}

export interface PlayedRound extends SuiteResults {
  readonly study: Study;
  /** Of the cases that every student gets, so that the points are the same in `test` and in `grade`. */
  readonly charges: readonly Charge[];
}

export async function playRound(program: Program, plan: RoundPlan): Promise<PlayedRound> {
  const { assignment, workspace, timeLimit, code } = plan;
  const studied = await study(new TimedRunner(assignment, program, workspace, timeLimit), plan, code);
  const results = await runSuite(studied, plan);
  const charges = chargesOf(assignment, evidenceIn(results.outcomes.filter(({ test }) => !test.isOwn)));
  return { ...results, study: studied, charges };
}

/** Where a fault in memory hides most of a program, a forgiving build of it plays a second round. */
export async function seePastMemory(
  charges: readonly Charge[],
  plan: RoundPlan,
  inspector: Inspector,
): Promise<readonly Charge[]> {
  const blind = charges.filter(({ hidden, right }) => [...hidden].some((id) => !right.has(id)));
  const sample = blind.findLast(({ judged }) => isFileAlone(judged.test))?.judged;
  if (!sample || blind.length <= charges.length / 2) return charges;

  const { assignment, workspace, timeLimit } = plan;
  const forgiving = await inspector.forgiving();
  if (
    !forgiving ||
    goAlike(sample.run, await runCase(forgiving, assignment, workspace, sample.test, timeLimit))
  )
    return charges;
  return seenPast(charges, (await playRound(forgiving, { ...plan, onOutcome: undefined })).charges);
}

/** A fault that a forgiving run gets past is charged to one skill, and that run speaks for the others. */
function seenPast(strict: readonly Charge[], forgiven: readonly Charge[]): Charge[] {
  const pairs = strict.map((charge) => ({
    charge,
    past: forgiven.find(({ judged }) => judged.test.name === charge.judged.test.name),
  }));
  const passed = pairs.filter(
    ({ charge, past }) => charge.wrong && past && (!past.wrong || past.right.size > charge.right.size),
  );
  const countOf = ({ charge }: (typeof pairs)[number]): number =>
    passed.filter((pair) => pair.charge.wrong === charge.wrong).length;
  const wrong = passed.toSorted((a, b) => countOf(b) - countOf(a)).at(0)?.charge.wrong;
  return pairs.flatMap((pair): Charge[] => {
    const { charge, past } = pair;
    if (!past || !passed.includes(pair)) return [charge];
    if (charge.judged.test.isExtraCredit) return [past];
    const right = new Set([...past.right].filter((id) => id !== wrong?.id));
    return [
      { judged: charge.judged, wrong, right: new Set(), hidden: new Set() },
      { ...past, right },
    ];
  });
}
