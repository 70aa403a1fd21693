import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { on } from '../support/systems';
import { type Files, folderOf, gridworld, solution, under } from './support/solutions';

describe('the Gradescope autograder', function () {
  this.timeout(300_000);
  const zip = join(folderOf(), 'autograder.zip');
  let unpacked: Files;

  before(async () => {
    await gridworld(['suite', 'gradescope', 'robot', zip]);
    const entries = Object.entries(unzipSync(readFileSync(zip)));
    unpacked = Object.fromEntries(entries.map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
  });

  it("has its two scripts at the zip's root", () => {
    assert.deepEqual(Object.keys(unpacked), ['setup.sh', 'run_autograder', 'gridworld.cjs']);
    for (const name of ['setup.sh', 'run_autograder'])
      assert.match(unpacked[name], /^#!\/usr\/bin\/env bash\n/);
  });

  // As on Gradescope, it takes root to run the submission as another user.
  on('Linux as root').describe("the autograder in Gradescope's layout", () => {
    /** A mount namespace puts the folder at /autograder, and restricts nothing else. */
    function run(submission: Files, change: Files = {}) {
      const root = folderOf({
        ...under('source', { ...unpacked, ...change }),
        ...under('submission', submission),
        'results/stdout': '',
      });
      copyFileSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
      for (const path of [root, join(root, 'run_autograder')]) chmodSync(path, 0o755);
      writeFileSync(join(root, 'results/results.json'), '', { mode: 0o666 });
      chmodSync(join(root, 'results'), 0o777);
      const system = ['usr', 'etc', 'bin', 'lib', 'lib64', 'opt'].flatMap((name) => [
        '--ro-bind-try',
        `/${name}`,
        `/${name}`,
      ]);
      const node = ['--ro-bind', process.execPath, '/tools/node', '--setenv', 'PATH', '/tools:/usr/bin:/bin'];
      const scratch = [
        '--dev',
        '/dev',
        '--proc',
        '/proc',
        '--perms',
        '1777',
        '--tmpfs',
        '/tmp',
        '--unsetenv',
        'TMPDIR',
      ];
      const script = '/autograder/run_autograder || true';
      execFileSync('bwrap', [
        ...system,
        ...node,
        ...scratch,
        '--bind',
        root,
        '/autograder',
        '--cap-add',
        'ALL',
        'sh',
        '-c',
        script,
      ]);
      return JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
    }

    it('gives full marks to a correct program, which cannot touch the results or the engine', () => {
      const probe = `if (getuid() == 0 || ofstream("/autograder/results/results.json") || ifstream("/autograder/source/gridworld.cjs") || fork() >= 0) abort();`;
      const { score, tests } = run(
        solution(
          'robot/plain',
          '#include <string>',
          '#include <string>\n#include <unistd.h>',
          'ios::sync',
          `${probe} ios::sync`,
        ),
      );
      assert.equal(score, 100, tests[0].output);
      assert.ok(
        tests
          .slice(1)
          .every((test: Record<string, number>) => test.score > 0 && test.score === test.max_score),
      );
    });

    it('reports a compile error', () => {
      const { score, tests } = run({ 'main.cpp': 'int main() { oops }' });
      assert.equal(score, 0);
      assert.match(tests[0].output, /main.cpp:1:\d+: error/);
    });

    it('reports a hang, with credit for the rest', () => {
      const { score, tests } = run(
        solution('robot/plain', 'int sign =', 'while (spaces == 1000) {} int sign ='),
      );
      assert.ok(score > 90 && score < 100);
      assert.match(tests[0].output, /Hang/);
    });

    it('leaves results even if the grading itself dies', () => {
      assert.match(run({ 'main.cpp': '' }, { 'gridworld.cjs': 'process.exit(1)' }).output, /did not finish/);
    });
  });
});
