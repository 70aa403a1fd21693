import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './fixture';

export const PEER_STEP_LIMIT = 300;

/** Builds a plain iostream solution, whose output is our transcript byte for byte. */
export function compilePeer(assignment: 'rabbit' | 'robot', folder) {
  const solution = join(root, 'test', 'solutions', assignment, 'plain');
  const sources = readdirSync(solution).filter((name) => name.endsWith('.cpp'));
  const program = folder.path(`${assignment}.exe`);
  execFileSync('g++', ['-std=gnu++17', '-O2', `-DSTEP_LIMIT=${PEER_STEP_LIMIT}`, ...sources, '-o', program], {
    cwd: solution,
  });
  return program;
}
