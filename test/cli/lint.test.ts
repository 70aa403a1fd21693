import assert from 'node:assert/strict';
import { join } from 'node:path';
import { readFixture, root } from '../support/fixture';
import { folderPerTest } from '../support/folder';
import { gridworld } from './gridworld';

describe('gridworld lint', () => {
  const folder = folderPerTest();
  const lint = (...args) => gridworld(folder, ['lint', ...args]);
  beforeEach(() => {
    folder.write('good.world', readFixture('handout.world'));
    folder.write('bad.world', readFixture('handout.world').replace('COLS 10', 'COLS 51'));
    folder.write('lenient.robot', readFixture('handout.robot'));
  });

  it('says nothing of a correct file', () =>
    assert.deepEqual(lint('good.world'), { status: 0, stdout: '', stderr: '' }));

  it('locates each problem, and fails only on an error', () => {
    assert.deepEqual(lint('good.world', 'bad.world'), {
      status: 1,
      stdout:
        'bad.world:2:6: error: ERROR: Row or Column in input file was illegal.\nbad.world:2:6: note: 51 is more than 50\n',
      stderr: '',
    });
    assert.equal(lint('lenient.robot').status, 0);
  });

  describe('on C++', () => {
    const HEADER = 'void rabbit(string, string);';
    const BODY = `#include "rabbit.h"
void load() {} void move() {} void show() {}
void rabbit(string, string) { char board[N][N]; int foxes[25][2]; }`;
    const placesIn = (stdout: string) => stdout.replaceAll('\\', '/').match(/^.*?: \w+(?=:)/gm);
    beforeEach(() => {
      folder.write('ann/code/rabbit.cpp', BODY);
      folder.write('ann/lib/rabbit.h', `const int N = 50; ${HEADER}`);
      folder.write('bo/Source Files/rabbit.cpp', BODY);
      folder.write('bo/Source Files/rabbit old.cpp', `int old; ${BODY}`);
      folder.write('bo/Source Files/lab.cpp', 'int global; int main() {}');
      folder.write('bo/Header Files/rabbit.h', `#define N 60\nint steps; ${HEADER}`);
    });

    it("gives a file's squiggles, with its header's constants, and leaves another exercise alone", () => {
      const { status, stdout } = lint('bo/Source Files/rabbit.cpp', 'bo/Source Files/lab.cpp');
      assert.deepEqual([status, placesIn(stdout)], [1, ['bo/Source Files/rabbit.cpp:3:36: error']]);
      assert.match(stdout, /board is 60 × 60/);
    });

    it('checks each solution in a folder, however it is laid out', () => {
      assert.deepEqual(lint('ann'), { status: 0, stdout: '', stderr: '' });
      assert.deepEqual(placesIn(lint('.').stdout), [
        'bo/Source Files/rabbit.cpp:3:36: error',
        'bo/Header Files/rabbit.h:2:5: error',
      ]);
    });

    it('says what is missing of a folder, but not of a file', () => {
      folder.write('cy/rabbit.cpp', BODY.replaceAll('N', '50'));
      assert.deepEqual(lint('cy/rabbit.cpp'), { status: 0, stdout: '', stderr: '' });
      const { status, stdout } = lint('--json', 'cy');
      const [{ message, ...rest }, ...others] = JSON.parse(stdout);
      assert.deepEqual(
        [status, rest, others],
        [1, { file: 'cy', severity: 'error', code: 'rabbit-declared' }, []],
      );
      assert.match(message, /^There is no rabbit.h/);
    });

    it('passes the example, which is no whole solution', () =>
      assert.deepEqual(lint(join(root, 'examples/corridor')), { status: 0, stdout: '', stderr: '' }));

    it('refuses a folder without a solution', () => {
      folder.write('lab/main.cpp', 'int main() {}');
      assert.deepEqual(lint('lab'), {
        status: 2,
        stdout: '',
        stderr: 'gridworld: lab holds no C++ of the rabbit or the robot assignment\n',
      });
    });
  });

  it('prints JSON, and goes on past an unreadable file', () => {
    const { status, stdout, stderr } = lint('--json', 'absent.world', 'bad.world');
    const range = { line: 2, column: 6, endLine: 2, endColumn: 8 };
    assert.deepEqual(JSON.parse(stdout), [
      {
        file: 'bad.world',
        ...range,
        severity: 'error',
        code: 'illegal-size',
        message: 'ERROR: Row or Column in input file was illegal.',
        cause: { ...range, message: '51 is more than 50' },
      },
    ]);
    assert.deepEqual(
      [status, stderr],
      [2, 'gridworld: cannot read absent.world: no such file or directory\n'],
    );
  });
});
