import pLimit from 'p-limit';
import type { Settings } from '../../core/settings';
import {
  type Assignment,
  type Case,
  DEFAULT_READINGS,
  type Output,
  type Profile,
  type Readings,
} from '../assignment';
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
  /** Once this many probes have hung, the program fails whatever the rest show, so they get only a brief try. */
  readonly mostHangs: number;
  /** The course's readings, which stand where a program is not seen to take one. */
  readonly settings?: Settings;
  /** The readings that the course has decided. A program that takes another fails. */
  readonly decided?: Partial<Readings>;
}

/** A program, and what has been found out about it before its cases run. */
export interface Study {
  readonly runner: CaseRunner;
  readonly course: Readings;
  readonly decided: Partial<Readings>;
  readonly profile: Profile;
  /** The case as this program is to get it. */
  adapt(test: Case): Case;
}

export async function study(timed: TimedRunner, plan: StudyPlan, code: string): Promise<Study> {
  const { assignment, isExact, jobs, mostHangs, settings, decided = {} } = plan;
  const { blockedActor, robotPosition } = settings ?? DEFAULT_READINGS;
  const course = { ...DEFAULT_READINGS, blockedActor, robotPosition, ...decided };

  const samples = assignment
    .namedCases()
    .filter((test) => isFileAlone(test) && test.name.startsWith('moving/'));
  const fixedNames = await findFixedNames((test) => timed.run(test), samples.slice(-2), code);
  const runner = new CaseRunner(assignment, timed, isExact, fixedNames);

  const limit = pLimit(jobs);
  let hangs = 0;
  const play = async (test: Case): Promise<Output> => {
    const run = await runner.start(test, hangs < mostHangs ? 'full' : 'brief');
    if (run.ending === 'hang') hangs++;
    const onScreen = run.readsFile
      ? assignment.withScreenOutput?.(run.output, run.stdout + run.stderr)
      : undefined;
    return { ...outputOf(run), text: onScreen ?? run.output };
  };
  const profile = await assignment.study((test) => limit(play, test));
  const readings = { ...course, ...profile.readings };
  const adapt = (test: Case): Case => {
    // Only the cases that settle a question go against a program's own answer, so that it is charged once.
    const { settles } = test;
    const against = settles &&
      decided[settles] &&
      decided[settles] !== readings[settles] && { [settles]: decided[settles] };
    const adapted = {
      ...assignment.inReadings(test, { ...readings, ...against }),
      style: profile.style,
      isAgainstOwnReading: !!against,
    };
    return test.isOwn ? withFairness(assignment, adapted) : adapted;
  };
  return { runner, course, decided, profile, adapt };
}
