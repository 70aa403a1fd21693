import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findCompiler } from '../../server/judge/cpp/compiler';
import { readFixture } from '../support/fixture';
import { on } from '../support/systems';
import { folderOf, gridworld, NO_COMPILER, solution, under } from './support/solutions';

on('Windows').describe("a student's Windows machine", () => {
  const ONE_CASE = ['--case', 'moving/handout'];
  const correct = () => folderOf(solution('rabbit/plain'));

  // Windows sets the first from the second as it starts a program.
  const installedIn = (folder: string) => ({ ProgramFiles: folder, ProgramW6432: folder });

  async function assertPasses(args: string[], env = {}) {
    const { code, stdout, stderr } = await gridworld(['test', ...args, ...ONE_CASE], env);
    assert.equal(code, 0, stdout + stderr);
  }

  it("has a user's name in the temporary folder and the solution's", async () => {
    const home = join(folderOf(under('Łukasz 李/lab 1', solution('rabbit/plain'))), 'Łukasz 李');
    mkdirSync(join(home, 'Temp'));
    await assertPasses([join(home, 'lab 1')], { TEMP: join(home, 'Temp'), TMP: join(home, 'Temp') });
  });

  describe('with a compiler that is not on the PATH', () => {
    let programFiles: string;
    before(async () => {
      programFiles = join(folderOf(), 'Program Files');
      cpSync(dirname(dirname((await findCompiler()).path)), join(programFiles, 'CodeBlocks/MinGW'), {
        recursive: true,
      });
    });

    it('finds it where Code::Blocks puts it', () =>
      assertPasses([correct()], { ...NO_COMPILER, ...installedIn(programFiles) }));

    it('takes its path, spaces and all', async () => {
      for (const ending of ['\\bin\\g++ -O1', ''])
        await assertPasses(
          [correct(), '--compiler', join(programFiles, 'CodeBlocks\\MinGW') + ending],
          NO_COMPILER,
        );
    });
  });

  it('has only Visual Studio, and is told what to add', async () => {
    const programFiles = folderOf({ 'Microsoft Visual Studio/2022/readme.txt': '' });
    const { stderr } = await gridworld(['test', correct()], { ...NO_COMPILER, ...installedIn(programFiles) });
    assert.match(stderr, /Visual Studio's compiler cannot be used.*pacman -S mingw-w64-ucrt-x86_64-gcc/);
  });

  it('names a bad access', async () => {
    const folder = folderOf(
      solution('rabbit/plain', 'string word;', 'string word; int* volatile nowhere = 0; *nowhere = 1;'),
    );
    assert.match(
      (await gridworld(['test', folder, ...ONE_CASE])).stdout,
      /0xC0000005: it used memory that is not its own/,
    );
  });

  it('has a shell that leaves the star', async () => {
    const folder = folderOf({
      'a (1).world': 'ROWS 0',
      'B.WORLD': readFixture('handout.world'),
      'c.txt': 'ROWS 0',
    });
    const worlds = join(folder, '*.world');
    const { stdout } = await gridworld(['lint', worlds]);
    assert.match(stdout, /a \(1\)\.world:1:6: error/);
    assert.doesNotMatch(stdout, /c\.txt/);
    await gridworld(['run', '--out-dir', folder, worlds]);
    assert.ok(existsSync(join(folder, 'B.WORLD.out')));
    assert.match(
      (await gridworld(['suite', 'rate', join(folder, '?.world')])).stdout,
      /1 fair file, 0 unfair/,
    );
    assert.match((await gridworld(['lint', join(folder, '*.robot')])).stderr, /cannot read .*\*\.robot/);
  });
});
