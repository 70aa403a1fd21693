import assert from 'node:assert/strict';
import { readFixture } from '../support/fixture';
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
