import { FORK_VARIABLE } from '../cpp/checks/protocol';
import { oncePer } from '../once';
import type { Resident } from '../process/resident';
import type { Workspace } from '../process/workspace';
import type { Finish, Start } from './start';

/** Three files of this size fit a sandbox's scratch space. */
const MOST_FILE_BYTES = 4 * 2 ** 20;
const NUMBER_BYTES = 4;

/** The waiting copies of one program, with one set of arguments and limits. */
interface Pool {
  readonly idle: Resident[];
  /** Its answers less its failures to answer. A program that cannot fork is not asked again. */
  credit: number;
}

const poolsIn = oncePer<Workspace, Map<string, Pool>>(() => new Map());

/**
 * Runs a program that has our runtime as a fork of one that is waiting, in the words of `cpp/checks/forking.ts`.
 * Undefined unless it ended by itself and within its limits: a process of its own must then settle what happens.
 */
export async function runForked(start: Start, workspace: Workspace): Promise<Finish | undefined> {
  const pool = poolFor(start, workspace);
  if (process.platform === 'win32' || pool.credit < 0) return undefined;
  const started = performance.now();
  const fileBytes = Math.min(start.outputBytes, MOST_FILE_BYTES);
  const resident = pool.idle.pop() ?? startWaiting(start, workspace);
  const answer = await resident.ask(requestFor(start, fileBytes));
  pool.credit += answer ? 1 : -1;
  if (!answer) return undefined;
  pool.idle.push(resident);

  const texts = textsIn(answer.subarray(NUMBER_BYTES));
  if (texts.length !== 3 || texts.some(({ length }) => length >= fileBytes)) return undefined;
  const [code, [stdout, stderr, written]] = [answer.readInt32LE(), texts];
  if (code < 0) return undefined;
  return {
    code,
    signal: null,
    breach: undefined,
    stdout: stdout.toString(),
    stderr: stderr.toString(),
    written: start.outputName === undefined ? undefined : written,
    milliseconds: performance.now() - started,
  };
}

function poolFor({ job, limits }: Start, workspace: Workspace): Pool {
  const pools = poolsIn(workspace);
  const key = JSON.stringify([job.command, job.variables, limits]);
  const pool = pools.get(key) ?? { idle: [], credit: 0 };
  pools.set(key, pool);
  return pool;
}

function startWaiting({ job, limits }: Start, workspace: Workspace): Resident {
  // The libraries' functions are then looked up once, and not in every fork.
  const variables = { ...job.variables, [FORK_VARIABLE]: '1', LD_BIND_NOW: '1' };
  return workspace.keep(
    { ...job, variables, role: 'run', cwd: workspace.makeFolder(new Map()), writes: [] },
    { ...limits, stdoutBytes: 4 * MOST_FILE_BYTES },
  );
}

function requestFor({ outputName = '', stdin = '', files }: Start, fileBytes: number): Buffer {
  const encode = (part: number | string): Buffer[] => {
    if (typeof part === 'string') return [...encode(Buffer.byteLength(part)), Buffer.from(part)];
    return [Buffer.from(Uint32Array.of(part).buffer)];
  };
  return Buffer.concat([fileBytes, outputName, stdin, files.size, ...[...files].flat()].flatMap(encode));
}

function textsIn(bytes: Buffer): Buffer[] {
  const texts: Buffer[] = [];
  for (let rest = bytes; rest.length >= NUMBER_BYTES && texts.length < 3;) {
    const end = NUMBER_BYTES + rest.readUInt32LE();
    texts.push(rest.subarray(NUMBER_BYTES, end));
    rest = rest.subarray(end);
  }
  return texts;
}
