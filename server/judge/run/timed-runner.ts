import { clamp } from '../../core/field';
import type { Assignment, Case } from '../assignment';
import type { Workspace } from '../process/workspace';
import type { Program } from './program';
import { type Run, runCase } from './run';

export const DEFAULT_TIME_LIMIT = 2_000;
/** A correct program needs a few milliseconds. */
const SHORTEST_TRY = 300;

/** Runs one program within its time limit. No case's run changes the time that another gets. */
export class TimedRunner {
  private shortTry: Promise<number> | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly program: Program,
    private readonly workspace: Workspace,
    private readonly timeLimit: number,
  ) {}

  /** A short try comes first, so that a busy machine has to hold up a sound program twice. */
  async run(test: Case): Promise<Run> {
    const run = await this.tryBriefly(test);
    return run.ending === 'hang' ? this.runFor(test, this.timeLimit) : run;
  }

  /** For a run that is likely to hang, and decides no result. */
  async tryBriefly(test: Case): Promise<Run> {
    return this.runFor(test, await (this.shortTry ??= this.warmUp(test)));
  }

  /** A virus scanner holds up a new program's first start, so that one is only timed. */
  private async warmUp(test: Case): Promise<number> {
    const { breach, milliseconds } = await this.runFor(test, this.timeLimit);
    return clamp(breach ? 0 : 3 * milliseconds, SHORTEST_TRY, this.timeLimit);
  }

  private runFor(test: Case, milliseconds: number): Promise<Run> {
    return runCase(this.program, this.assignment, this.workspace, test, milliseconds);
  }
}
