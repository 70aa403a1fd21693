import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Launch } from './group';
import type { Limits } from './limits';
import { Resident } from './resident';
import { type Exit, runProcess } from './spawn';

export interface Job extends Omit<Launch, 'user'> {
  readonly role: 'compile' | 'run';
  /** What the job needs beside the toolchain: paths to read, and paths to change. */
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** Set on top of `env`, and also in an enclosure, which drops that. */
  readonly variables?: Readonly<Record<string, string>>;
  /** It reserves terabytes of address space, so only the memory that it uses can be limited. */
  readonly isSanitized?: boolean;
}

/** What stands between a stranger's code and the machine. */
export interface Enclosure {
  /** The user that jobs run as, where that is not us. */
  readonly user?: number;
  /** Whether a job with a sanitizer can start in it. */
  readonly admitsSanitizer: boolean;
  launch(job: Job): Launch;
  /** Undoes the enclosure's own way of reporting an exit. */
  interpret?(exit: Exit): Exit;
}

const LITTLE_BYTES = 2 ** 18;

/** A temporary folder for one solution. Nothing is built or run anywhere else. */
export class Workspace {
  private readonly root: string;
  private folders = 0;
  private readonly residents: Resident[] = [];

  constructor(
    readonly enclosure?: Enclosure,
    readonly signal?: AbortSignal,
  ) {
    // Another user may be unable to enter our own temporary folder.
    const isShared = enclosure?.user !== undefined;
    this.root = fs.mkdtempSync(join(isShared ? '/tmp' : temporaryFolder(), 'gridworld-'));
    if (isShared) fs.chmodSync(this.root, 0o711);
    signal?.addEventListener('abort', this.endResidents);
  }

  /** Makes a new folder with these files, by relative path, and gives it to the jobs' user. */
  makeFolder(files: ReadonlyMap<string, string>): string {
    const folder = join(this.root, String(++this.folders));
    const made = new Set([folder]);
    fs.mkdirSync(folder);
    for (const [name, text] of files) {
      const path = join(folder, name);
      if (!made.has(dirname(path))) fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, text);
      for (let part = path; !made.has(part); part = dirname(part)) made.add(part);
    }
    const user = this.enclosure?.user;
    if (user !== undefined) for (const path of made) fs.chownSync(path, user, user);
    return folder;
  }

  async run(job: Job, limits: Limits): Promise<Exit> {
    const exit = await runProcess(...this.enclosed(job, limits), this.signal);
    return this.enclosure?.interpret?.(exit) ?? exit;
  }

  /** Starts a job that stays until the workspace is removed, or its work is cancelled. */
  keep(job: Job, limits: Limits): Resident {
    this.signal?.throwIfAborted();
    const resident = new Resident(...this.enclosed(job, limits));
    this.residents.push(resident);
    return resident;
  }

  /** Frees the disk of a finished run that has left much. The others go together at the end, which is quicker. */
  tidy(folder: string): void {
    const sizeOf = (name: string): number =>
      fs.lstatSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
    const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
    if (names.reduce((sum, name) => sum + sizeOf(name), 0) > LITTLE_BYTES) discard(folder);
  }

  remove(): void {
    this.signal?.removeEventListener('abort', this.endResidents);
    this.endResidents();
    discard(this.root);
  }

  private readonly endResidents = (): void => this.residents.forEach((resident) => resident.end());

  private enclosed(job: Job, limits: Limits): [Launch, Limits] {
    const launch = this.enclosure?.launch(job) ?? job;
    const isWatchedClosely = this.enclosure !== undefined && job.isSanitized;
    return [
      { ...launch, env: { ...launch.env, ...job.variables } },
      { ...limits, isWatchedClosely },
    ];
  }
}

function discard(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // On Windows a virus scanner can hold a file for a while. A leftover is no reason to lose a result.
  }
}

/** MinGW's tools cannot open a path with letters outside the system's code page, as a user's name may have. */
function temporaryFolder(): string {
  const own = tmpdir();
  return process.platform === 'win32' && /[^ -~]/.test(own)
    ? join(process.env.SystemRoot ?? 'C:\\Windows', 'Temp')
    : own;
}

/** The start of a file that a program wrote. It may have left nothing there, or a link, or a pipe. */
export function readWritten(path: string, limit: number): Buffer {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return Buffer.alloc(0);
  const file = fs.openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit));
    return bytes.subarray(0, fs.readSync(file, bytes));
  } finally {
    fs.closeSync(file);
  }
}
