import type { Assignment, Case } from '../assignment';
import type { TimedRunner } from '../run/timed-runner';
import { type JudgedRun, judgeRun } from './judged-run';

/** Runs a case on one solution, and judges it by that case's own runs. */
export class CaseRunner {
  constructor(
    readonly assignment: Assignment,
    private readonly timed: TimedRunner,
    private readonly isExact: boolean,
  ) {}

  /** Only a run that decides no result may be `brief`. */
  async run(test: Case, time: 'full' | 'brief' = 'full'): Promise<JudgedRun> {
    const { assignment, timed, isExact } = this;
    const attempt = async (variant: Case): Promise<JudgedRun> =>
      judgeRun(
        assignment,
        variant,
        await (time === 'full' ? timed.run(variant) : timed.tryBriefly(variant)),
        isExact,
      );

    const judged = await attempt(test);
    if (!judged.fault || !test.earlierInput) return judged;

    // The second call is to blame only if each input, in a process of its own, ends well and plays differently.
    const alone = await attempt({ ...test, earlierInput: undefined });
    const earlier = await attempt({ ...test, input: test.earlierInput, earlierInput: undefined });
    const unwell = [earlier, alone].find(({ run }) => run.ending !== 'returned');
    if (unwell) return { ...unwell, test: { ...unwell.test, name: test.name } };
    if (judged.run.ending === 'returned' && judged.run.output === alone.run.output) return alone;
    return { ...judged, fault: { kind: 'state', cause: 'state', inSecondCall: judged.fault } };
  }
}
