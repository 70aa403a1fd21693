import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { on } from '../support/systems';
import { ROBOT_CASES } from './support/classes';
import { type Files, folderOf, gridworld, solution, under } from './support/solutions';

describe('the Gradescope autograder', () => {
  const zip = join(folderOf(), 'autograder.zip');
  const SEED = '987654';
  let unpacked: Files;

  async function autograder(...flags: string[]) {
    const { code, stderr } = await gridworld(['suite', 'gradescope', 'robot', zip, ...flags]);
    assert.equal(code, 0, stderr);
    // The checker's files are binary, and writing a file takes those as well as text.
    return unzipSync(readFileSync(zip)) as unknown as Files;
  }

  before(async () => (unpacked = await autograder('--seed', SEED)));

  on('Linux').it("has its two scripts at the zip's root, and the seed in neither", () => {
    for (const name of ['setup.sh', 'run_autograder']) {
      const script = Buffer.from(unpacked[name]).toString();
      assert.match(script, /^#!\/usr\/bin\/env bash\n/);
      assert.ok(!script.includes(SEED));
      execFileSync('bash', ['-n'], { input: script });
    }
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

    it('gives full marks to a correct program, which cannot touch the results or the seed', () => {
      const probe = `if (getuid() == 0 || ofstream("/autograder/results/results.json") || ifstream("/autograder/source/plan.json") || fork() >= 0) abort();`;
      const { score, tests } = run(
        solution(
          'robot/plain',
          '#include <string>',
          '#include <string>\n#include <unistd.h>',
          'ios::sync',
          `${probe} ios::sync`,
        ),
      );
      assert.equal(score, 120, tests[0].output);
      assert.deepEqual(tests.at(-1), {
        name: 'Extra credit',
        score: 20,
        max_score: 0,
        output: '',
        output_format: 'text',
      });
      assert.ok(tests.slice(1, -1).every((test) => test.score > 0 && test.score === test.max_score));
    });

    describe("with the course's settings, cases, points and visibility", () => {
      let chosen: Files;
      before(async () => {
        const course = folderOf({
          ...ROBOT_CASES,
          'far.robot': 'MAP 1 3\n__G\nROBOT 0 0 EAST\nMOVE 1000\nQUIT\n',
          'course.json': '{ "gridworld.rubric.robot": { "play": 60, "extra-credit": 0 } }',
        });
        const flags = ['--cases', course, '--settings', join(course, 'course.json')];
        chosen = await autograder(...flags, '--points', '10', '--visibility', 'after_due_date');
      });

      it('reports a hang when the time has come, with credit for the rest', () => {
        const { score, visibility, tests } = run(
          solution('robot/plain', 'int sign =', 'while (spaces == 1000) {} int sign ='),
          chosen,
        );
        assert.ok(score > 5 && score < 10, String(score));
        assert.deepEqual([visibility, tests[0].visibility], ['after_due_date', undefined]);
        assert.match(tests[0].output, /Hang[^]*far\.robot/);
        assert.equal(tests.find(({ name }) => name === 'play').max_score, 6);
      });

      it('reports a compile error at once', () => {
        const { score, tests } = run({ 'main.cpp': 'int main() { oops }' }, chosen);
        assert.deepEqual([score, tests[0].visibility], [0, 'visible']);
        assert.match(tests[0].output, /main.cpp:1:\d+: error/);
      });
    });

    it('leaves results even if the grading itself dies', () => {
      assert.match(run({ 'main.cpp': '' }, { 'gridworld.cjs': 'process.exit(1)' }).output, /did not finish/);
    });
  });
});
