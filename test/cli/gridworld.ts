import { spawnSync } from 'node:child_process';
import { cli } from '../support/client';

export function gridworld(folder, args: string[], options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
    cwd: folder.path(),
    encoding: 'utf8',
    ...options,
  });
  return { status, stdout, stderr };
}
