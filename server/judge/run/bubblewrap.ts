import { chownSync, existsSync, lstatSync, readlinkSync, realpathSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Exit } from '../process/spawn';
import type { Enclosure, Job } from '../process/workspace';
import { bareEnvironment, CAPS, limited, NOBODY } from './caps';

interface Setup {
  readonly bwrap: string;
  /** 0.8 or later. Ubuntu 22.04 has 0.6.1. */
  readonly isRecent: boolean;
  readonly compiler: string;
  readonly admitsSanitizer: boolean;
}

/** One file system for the working folder and for /tmp, so that a file can be renamed from one to the other. */
const SCRATCH = '/tmp';
const RUN_FOLDER = `${SCRATCH}/run`;
const HANDED = '/handed';

/** Copies out each file that the program has made or replaced. The shell's own report of a crash is dropped. */
const HAND_BACK = `exec 4>&2 2>/dev/null
(exec "$@" 2>&4 4>&-)
code=$?
for file in ${HANDED}/*; do
  own=\${file##*/}
  if [ -L "$own" ]; then :; elif [ -f "$own" ]; then cat "./$own" >"$file"; else true >"$file"; fi
done
exit $code`;

/** What an older bubblewrap cannot do, done in a namespace around it. /sys is a folder that no job needs. */
const PREPARE = `mount -t tmpfs -o "size=$1" scratch /sys && echo 1 >/proc/sys/user/max_user_namespaces && shift && exec "$@"`;

export function bubblewrap(setup: Setup): Enclosure {
  const { compiler, admitsSanitizer } = setup;
  // Root is exempt from the limit on processes, and owns the files that the toolchain is made of.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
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
      const isRun = job.role === 'run';
      const command = [
        ...[...isolated(setup, caps.scratch), ...devices, ...toolchain],
        // It shows only the sandbox's own processes.
        ...(job.isSanitized ? ['--proc', '/proc', '--remount-ro', '/proc'] : []),
        ...job.reads.flatMap((path) => ['--ro-bind', path, path]),
        ...(isRun ? runFolder(job, user) : job.writes.flatMap((path) => ['--bind', path, path])),
        ...['--remount-ro', '/', '--chdir', isRun ? RUN_FOLDER : job.cwd, '--'],
        ...(isRun ? ['/bin/sh', '-c', HAND_BACK, 'sh'] : []),
        ...limited(caps, job),
      ];
      return { ...job, command, env: bareEnvironment(compiler, SCRATCH), user };
    },
    interpret: signalFromCode,
  };
}

/** The start of a command: no network, no further namespaces, and scratch space of this size. */
function isolated({ bwrap, isRecent }: Setup, bytes: number): string[] {
  const start = [bwrap, '--unshare-all', '--unshare-user', '--die-with-parent'];
  if (isRecent) return [...start, '--disable-userns', '--size', String(bytes), '--tmpfs', SCRATCH];
  return [
    ...['unshare', '--user', '--map-root-user', '--mount', '/bin/sh', '-c', PREPARE, 'bwrap', String(bytes)],
    ...[
      ...start,
      '--cap-drop',
      'ALL',
      '--uid',
      String(NOBODY),
      '--gid',
      String(NOBODY),
      '--bind',
      '/sys',
      SCRATCH,
    ],
  ];
}

/** A mounted file can be neither removed nor replaced, so the program gets a link to each that is there so far. */
function runFolder({ writes }: Job, user: number | undefined): string[] {
  const files = writes.flatMap((path) => {
    const handed = join(HANDED, basename(path));
    if (existsSync(path))
      return ['--bind', path, handed, '--symlink', handed, join(RUN_FOLDER, basename(path))];
    writeFileSync(path, '');
    if (user !== undefined) chownSync(path, user, user);
    return ['--bind', path, handed];
  });
  return ['--dir', RUN_FOLDER, ...files];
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
  if (exit.code === 1 && /^(bwrap|unshare): /.test(exit.stderr)) throw new Error(exit.stderr.split('\n')[0]);
  const signal = Object.entries(constants.signals).find(([, number]) => exit.code === 128 + number)?.[0];
  return signal ? { ...exit, code: null, signal } : exit;
}
