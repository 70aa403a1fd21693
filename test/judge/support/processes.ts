import { once } from 'node:events';
import { existsSync, readFileSync, watch } from 'node:fs';
import { dirname } from 'node:path';

/** A process that has ended, but whose parent has yet to notice, is not running. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function untilFileHolds(path: string, pattern: RegExp) {
  const watcher = watch(dirname(path));
  try {
    while (!existsSync(path) || !pattern.test(readFileSync(path, 'utf8'))) await once(watcher, 'change');
    return readFileSync(path, 'utf8');
  } finally {
    watcher.close();
  }
}
