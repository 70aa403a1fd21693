import type { Assignment, Case } from '../assignment';
import { goAlike, type Run } from '../run/run';
import type { TimedRunner } from '../run/timed-runner';
import type { FixedNames } from './file-names';
import { type JudgedRun, judgeRun } from './judged-run';

type Attempt = (test: Case) => Promise<JudgedRun>;

/** Runs a case on one solution, and judges it by that case's own runs. */
export class CaseRunner {
  constructor(
    readonly assignment: Assignment,
    private readonly timed: TimedRunner,
    private readonly isExact: boolean,
    private readonly fixedNames?: FixedNames,
  ) {}

  /** Only a run that decides no result may be `brief`. */
  async run(test: Case, time: 'full' | 'brief' = 'full'): Promise<JudgedRun> {
    const attempt: Attempt = async (variant) =>
      judgeRun(this.assignment, variant, await this.start(variant, time), this.isExact);
    const judged = await attempt(test);
    if (!judged.fault || test.omitsArgument) return judged;

    const { names, literals } = this.fixedNames ?? {};
    const wrongName: JudgedRun = { ...judged, fault: { kind: 'file', cause: 'file-name', literals } };
    if (literals && !names) return wrongName;
    if (test.isAgainstOwnReading && judged.fault.kind !== 'misuse')
      return { ...judged, fault: { ...judged.fault, kind: 'reading', cause: 'reading' } };
    if (test.earlierInput) return secondCall(judged, attempt);
    if (!test.fileNames && !test.staleOutput) return judged;

    // The way of calling is to blame only if the output is another without it.
    const usual = await attempt({ ...test, fileNames: undefined, staleOutput: undefined });
    if (usual.run.output === '' || goAlike(withoutName(usual.run), withoutName(judged.run))) return usual;
    return test.fileNames ? wrongName : { ...judged, fault: { kind: 'file', cause: 'stale-output' } };
  }

  start(test: Case, time: 'full' | 'brief' = 'full'): Promise<Run> {
    const names = this.fixedNames?.names;
    // Its files have one name each, so there is no way to give it two games.
    const given = names ? { ...test, earlierInput: undefined, fileNames: test.fileNames ?? names } : test;
    return time === 'full' ? this.timed.run(given) : this.timed.tryBriefly(given);
  }
}

const withoutName = (run: Run): Run => ({ ...run, output: run.output.replaceAll(run.fileName, '') });

/** The second call is to blame only if each input, in a process of its own, ends well and plays differently. */
async function secondCall(judged: JudgedRun, attempt: Attempt): Promise<JudgedRun> {
  const { test, run } = judged;
  const alone = await attempt({ ...test, earlierInput: undefined });
  const earlier = await attempt({ ...test, input: test.earlierInput ?? '', earlierInput: undefined });
  const unwell = [earlier, alone].find((each) => each.run.ending !== 'returned');
  if (unwell) return unwell;
  if (run.ending === 'returned' && run.output === alone.run.output) return alone;
  return { ...judged, fault: { kind: 'state', cause: 'state', inSecondCall: judged.fault } };
}
