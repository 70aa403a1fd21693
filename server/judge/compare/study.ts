import pLimit from 'p-limit';
import type { Settings } from '../../core/settings';
import { type Assignment, type Case, DEFAULT_READINGS, type Profile, type Readings } from '../assignment';
import type { TimedRunner } from '../run/timed-runner';
import { isFileAlone } from '../suite/cases';
import { withFairness } from '../suite/own-files';
import { CaseRunner } from './case-runner';
import { findFixedNames } from './file-names';
import { outputOf } from './judged-run';

export interface StudyPlan {
  readonly assignment: Assignment;
  readonly isExact: boolean;
  readonly jobs: number;
  /** The course's readings, which stand where a program is not seen to take one. */
  readonly settings?: Settings;
  /** The readings that the course has decided. A program that takes another fails. */
  readonly decided?: Partial<Readings>;
}

/** A program, and what has been found out about it before its cases run. */
export interface Study {
  readonly runner: CaseRunner;
  readonly course: Readings;
  readonly profile: Profile;
  /** The case as this program is to get it. */
  adapt(test: Case): Case;
}

export async function study(timed: TimedRunner, plan: StudyPlan, code: string): Promise<Study> {
  const { assignment, isExact, jobs, settings } = plan;
  const { blockedActor, robotPosition } = settings ?? DEFAULT_READINGS;
  const course = { ...DEFAULT_READINGS, blockedActor, robotPosition };

  const samples = assignment
    .namedCases()
    .filter((test) => isFileAlone(test) && test.name.startsWith('moving/'));
  const fixedNames = await findFixedNames((test) => timed.run(test), samples.slice(-2), code);
  const runner = new CaseRunner(assignment, timed, isExact, fixedNames);

  const limit = pLimit(jobs);
  const profile = await assignment.study((test) => limit(async () => outputOf(await runner.start(test))));
  const readings = { ...course, ...profile.readings };
  const adapt = (test: Case): Case => {
    const adapted = { ...assignment.inReadings(test, readings), style: profile.style };
    return test.isOwn ? withFairness(assignment, adapted) : adapted;
  };
  return { runner, course, profile, adapt };
}
