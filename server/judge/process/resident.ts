import type { Socket } from 'node:net';
import { type Child, endGroup, isRunning, type Launch, startGroup } from './group';
import { type Limits, watchMemory, watchTime } from './limits';

const LENGTH_BYTES = 4;

/** A process that stays, and answers one request at a time. An answer starts with its length. */
export class Resident {
  private readonly child: Child;
  private onData?: (chunk: Buffer) => void;
  private onEnd?: () => void;

  /** `milliseconds` and `stdoutBytes` are for each answer. Its memory is watched between them too. */
  constructor(
    launch: Launch,
    private readonly limits: Limits,
  ) {
    this.child = startGroup({ ...launch, stdin: '' }, limits.milliseconds, limits.addressBytes);
    const ended = (): void => this.onEnd?.();
    this.child.on('error', ended).on('exit', ended);
    this.child.stdin?.on('error', ended);
    this.child.stdout.on('data', (chunk: Buffer) => (this.onData ? this.onData(chunk) : this.end()));
    watchMemory(this.child, limits, () => this.end());
    // While it waits for a request, it must not keep us from ending.
    for (const handle of [this.child, ...this.child.stdio]) (handle as Socket | null)?.unref();
  }

  /** Undefined if it has ended, or was ended for a limit. */
  async ask(request: Buffer): Promise<Buffer | undefined> {
    if (!isRunning(this.child)) return undefined;
    const stopWatching = watchTime(this.child, this.limits, () => this.end());
    this.child.stdin?.write(request);
    const answer = await this.nextAnswer();
    stopWatching();
    this.onData = this.onEnd = undefined;
    return answer;
  }

  end(): void {
    endGroup(this.child);
    this.child.stdio.forEach((pipe) => pipe?.destroy());
    this.onEnd?.();
  }

  private nextAnswer(): Promise<Buffer | undefined> {
    const chunks: Buffer[] = [];
    let size = -LENGTH_BYTES;
    return new Promise((resolve) => {
      this.onEnd = () => resolve(undefined);
      this.onData = (chunk) => {
        chunks.push(chunk);
        size += chunk.length;
        if (size > this.limits.stdoutBytes) this.end();
        else if (size === Buffer.concat(chunks, LENGTH_BYTES).readUInt32LE())
          resolve(Buffer.concat(chunks).subarray(LENGTH_BYTES));
      };
    });
  }
}
