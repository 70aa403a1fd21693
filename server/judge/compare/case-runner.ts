import type { Assignment, Case } from '../assignment';
import type { Workspace } from '../process/workspace';
import type { Program } from '../run/program';
import { runCase } from '../run/run';
import { counts } from '../suite/cases';
import { type JudgedRun, judgeRun } from './judged-run';

export const DEFAULT_TIME_LIMIT = 2_000;
/** The least that any run is given. A correct program needs a few milliseconds. */
const SHORT_LIMIT = 300;
const RETRY_FACTOR = 1.5;

export interface Terms {
  readonly isExact: boolean;
  /** In milliseconds, like `patience`. */
  readonly timeLimit: number;
  /** How long hung runs may take in all, after the first, before the cases that are left are skipped. */
  readonly patience: number;
}

/** Runs cases on one solution, and learns how long it takes. */
export class CaseRunner {
  private slowest = 0;
  private hasHung = false;
  private timeLost = 0;

  constructor(
    readonly assignment: Assignment,
    private readonly program: Program,
    private readonly workspace: Workspace,
    private readonly terms: Terms,
  ) {}

  get isOutOfPatience(): boolean {
    return this.timeLost > this.terms.patience;
  }

  async run(test: Case): Promise<JudgedRun> {
    const judged = await this.attempt(test);
    if (!judged.fault || !test.earlierInput) return judged;

    // The second call is to blame only if each input, in a process of its own, ends well and plays differently.
    const alone = await this.attempt({ ...test, earlierInput: undefined });
    const earlier = await this.attempt({ ...test, input: test.earlierInput, earlierInput: undefined });
    const unwell = [earlier, alone].find(({ run }) => run.ending !== 'returned');
    if (unwell) return { ...unwell, test: { ...unwell.test, name: test.name } };
    if (judged.run.ending === 'returned' && judged.run.output === alone.run.output) return alone;
    return { ...judged, fault: { kind: 'state', cause: 'state', inSecondCall: judged.fault } };
  }

  private async attempt(test: Case): Promise<JudgedRun> {
    const { assignment, program, workspace, terms } = this;
    // A program that is known to hang, or is free to, gets only what its other runs suggest.
    const mayHang = !counts(test) || test.omitsArgument;
    const isHurried = this.hasHung || (mayHang && this.slowest > 0);
    const limit = isHurried
      ? Math.min(terms.timeLimit, Math.max(SHORT_LIMIT, 3 * this.slowest))
      : terms.timeLimit;
    let run = await runCase(program, assignment, workspace, test, limit);
    if (run.ending === 'hang' && !isHurried && !this.hasHung) {
      // A virus scanner or a busy machine can hold up a sound program once.
      run = await runCase(program, assignment, workspace, test, limit * RETRY_FACTOR);
      this.hasHung ||= run.ending === 'hang' && !mayHang;
    } else if (run.breach && counts(test)) this.timeLost += run.milliseconds;

    if (!run.breach) this.slowest = Math.max(this.slowest, run.milliseconds);
    return judgeRun(assignment, test, run, terms.isExact);
  }
}
