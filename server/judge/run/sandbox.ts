import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { locateProgram } from '../process/locate';
import type { Exit } from '../process/spawn';
import { type Enclosure, type Job, Workspace } from '../process/workspace';

const MB = 2 ** 20;
const NOBODY = 65534;

interface Caps {
  readonly memory: number;
  readonly file: number;
  readonly scratch: number;
  /** Not for the compiler: no source makes it start more, and the count may include others of the same user. */
  readonly processes?: number;
}

const CAPS: Record<Job['role'], Caps> = {
  compile: { memory: 1024 * MB, file: 64 * MB, scratch: 256 * MB },
  run: { memory: 256 * MB, file: 32 * MB, scratch: 16 * MB, processes: 8 },
};

function limited({ memory, file, processes }: Caps, { command, isSanitized }: Job): string[] {
  return [
    'prlimit',
    ...(isSanitized ? [] : [`--as=${memory}`]),
    `--fsize=${file}`,
    ...(processes ? [`--nproc=${processes}`] : []),
    '--core=0',
    '--',
    ...command,
  ];
}

function bareEnvironment(compiler: string, scratch: string): NodeJS.ProcessEnv {
  return { PATH: `/usr/bin:/bin:${dirname(compiler)}`, LC_ALL: 'C', TMPDIR: scratch };
}

/** For a container that holds one submission, and may not create namespaces. We must be its root. */
export function unprivileged(compiler: string): Enclosure {
  if (process.getuid?.() !== 0)
    throw new Error('the autograder must start as root, to run a program as nobody');
  const caps = {
    compile: { ...CAPS.compile, memory: 600 * MB },
    // Nothing here could end a child that left its group, so there are no children.
    run: { ...CAPS.run, processes: 1 },
  };
  return {
    user: NOBODY,
    admitsSanitizer: true,
    launch: (job) => ({
      ...job,
      command: limited(caps[job.role], job),
      env: bareEnvironment(compiler, job.cwd),
      user: NOBODY,
    }),
  };
}

/** Rejects, with the way out, on a machine where the sandbox does not work. */
export async function openSandbox(compiler: string): Promise<Enclosure> {
  const refusal = (reason: string): Error =>
    new Error(
      `there is no sandbox for the submissions: ${reason}. ` +
        'To run them with full access to your files and network, pass --no-sandbox.',
    );
  if (process.platform !== 'linux') throw refusal('it needs Linux with bubblewrap');
  const bwrap = locateProgram('bwrap');
  if (!bwrap) throw refusal('bubblewrap is not installed (sudo apt install bubblewrap)');

  try {
    // A sanitizer needs /proc, which many containers do not let a sandbox mount.
    return await tried(bubblewrap(bwrap, compiler, true), compiler).catch(() =>
      tried(bubblewrap(bwrap, compiler, false), compiler),
    );
  } catch (error) {
    throw refusal(`it needs bubblewrap 0.8 or later and user namespaces (${(error as Error).message})`);
  }
}

async function tried(sandbox: Enclosure, compiler: string): Promise<Enclosure> {
  const workspace = new Workspace(sandbox);
  try {
    const cwd = workspace.makeFolder(new Map());
    const job: Job = {
      role: 'compile',
      command: [compiler, '--version'],
      cwd,
      env: {},
      isSanitized: sandbox.admitsSanitizer,
      reads: [],
      writes: [cwd],
    };
    const exit = await workspace.run(job, { milliseconds: 30_000, stdoutBytes: MB });
    if (exit.code !== 0) throw new Error(exit.stderr.split('\n')[0]);
    return sandbox;
  } finally {
    workspace.remove();
  }
}

function bubblewrap(bwrap: string, compiler: string, admitsSanitizer: boolean): Enclosure {
  // Root is exempt from the limit on processes, and owns the files that the toolchain is made of.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  const isolation = ['--unshare-all', '--unshare-user', '--disable-userns', '--die-with-parent'];
  const devices = ['null', 'zero', 'urandom'].flatMap((name) => [
    '--dev-bind',
    `/dev/${name}`,
    `/dev/${name}`,
  ]);
  const toolchain = toolchainMounts(compiler);
  return {
    user,
    admitsSanitizer,
    launch: (job) => {
      const caps = CAPS[job.role];
      const scratch = job.role === 'run' ? job.cwd : '/scratch';
      const command = [
        ...[bwrap, ...isolation, ...devices, ...toolchain],
        // It shows only the sandbox's own processes.
        ...(job.isSanitized ? ['--proc', '/proc', '--remount-ro', '/proc'] : []),
        ...['--size', String(caps.scratch), '--tmpfs', scratch],
        ...job.reads.flatMap((path) => ['--ro-bind', path, path]),
        ...job.writes.flatMap((path) => ['--bind', path, path]),
        ...['--remount-ro', '/', '--chdir', job.cwd, '--', ...limited(caps, job)],
      ];
      return { ...job, command, env: bareEnvironment(compiler, scratch), user };
    },
    interpret: signalFromCode,
  };
}

/** Not all of /usr: courses get kept in /usr/src and /usr/local. */
function toolchainMounts(compiler: string): string[] {
  const home = dirname(dirname(realpathSync(compiler)));
  const prefixes = ['/usr', '/', ...(home.startsWith('/usr/lib/') ? [] : [home])];
  const parts = ['bin', 'lib', 'lib64', 'libexec', 'include'];
  const paths = new Set(prefixes.flatMap((prefix) => parts.map((part) => join(prefix, part))));
  return [...paths, '/etc/alternatives', '/etc/ld.so.cache']
    .filter((path) => existsSync(path))
    .flatMap((path) =>
      lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path],
    );
}

/** Bubblewrap reports a signal as a shell does, and its own failures with its name. */
function signalFromCode(exit: Exit): Exit {
  if (exit.code === 1 && exit.stderr.startsWith('bwrap: ')) throw new Error(exit.stderr.split('\n')[0]);
  const signal = Object.entries(constants.signals).find(([, number]) => exit.code === 128 + number)?.[0];
  return signal ? { ...exit, code: null, signal } : exit;
}
