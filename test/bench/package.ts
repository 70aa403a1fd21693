import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/fixture';
import type { Row } from './measure';

export function buildPackage() {
  execFileSync(process.execPath, [join(root, 'scripts/package.mjs')]);
  return join(root, 'gridworld.vsix');
}

export function measurePackage(): Row[] {
  return [
    { work: 'The .vsix', ours: statSync(buildPackage()).size / 1e6, unit: 'MB', target: 'under 1.5 MB' },
  ];
}
