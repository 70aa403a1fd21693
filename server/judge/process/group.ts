import { type ChildProcess, type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { guarded } from './guard';
import { windowsTool } from './windows';

export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly user?: number;
  readonly stdin?: string;
}

export type Child = ChildProcessByStdio<Writable | null, Readable, Readable>;

const isWindows = process.platform === 'win32';
const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(endGroup));

export const isRunning = (child: ChildProcess): boolean => running.has(child);

/**
 * Starts a program that ends with us, and takes all that it started with it. On Windows, Node puts it in a job that the
 * system ends. Elsewhere the guard does that. No shell reads its arguments.
 */
export function startGroup(launch: Launch, milliseconds: number, addressBytes?: number): Child {
  const { command, cwd, env, user, stdin } = launch;
  const [program, ...args] = isWindows ? command : guarded(command, milliseconds, addressBytes);
  const child = spawn(program, args, {
    cwd,
    env,
    uid: user,
    gid: user,
    // Windows has no process groups, and would open a console for a detached program.
    detached: !isWindows,
    windowsHide: true,
    stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe', isWindows ? 'ignore' : 'pipe'],
  }) as Child;
  if (child.pid !== undefined) running.add(child);
  return child.once('exit', () => {
    endGroup(child);
    running.delete(child);
  });
}

export function endGroup(child: ChildProcess): void {
  if (child.pid === undefined || !running.has(child)) return;
  if (!isWindows) {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group has already gone.
    }
  } else if (child.exitCode === null && child.signalCode === null) {
    // Windows soon reuses the id of a process that has ended, so only a live one is named.
    spawnSync(windowsTool('taskkill'), ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
    child.kill();
  }
}
