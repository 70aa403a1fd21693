import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SEVERITIES } from '../../server/core/problem';
import { root } from '../support/fixture';

describe('problem codes', () => {
  it('are the ones that the manual explains', () => {
    const manual = readFileSync(join(root, 'docs', 'problems.md'), 'utf8');
    const rows = [...manual.matchAll(/^\| `(.+?)` +\| (\w+)/gm)].map(([, code, severity]) => [
      code,
      severity,
    ]);
    assert.deepEqual(Object.fromEntries(rows), SEVERITIES);
  });
});
