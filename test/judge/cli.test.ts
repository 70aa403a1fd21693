import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, folderOf, gridworld, NO_COMPILER, solution } from './support/solutions';

describe('gridworld test', function () {
  this.timeout(120_000);
  const wrong = () => folderOf(solution('rabbit/plain', 'distance < best', 'distance <= best'));

  it('shows the first wrong step, its reason, the mistake and a small input, and saves that on request', async () => {
    const saved = folderOf({ 'failing-1.world': 'earlier' });
    const { code, stdout } = await gridworld(['test', wrong(), '--save', saved]);
    assert.equal(code, 1);
    assert.match(
      stdout,
      /Step 2 differs[^]*expected +yours[^]*\[.\][^]*tie at .* comes first clockwise[^]*Likely mistake: The last/,
    );
    assert.deepEqual(readdirSync(saved), ['failing-1.world', 'failing-2.world']);
    assert.ok(readFileSync(join(saved, 'failing-2.world'), 'utf8').split('\n').length <= 8);
  });

  it('reports as JSON, and names a mistake from all the cases when one is run', async () => {
    const { code, stdout } = await gridworld(['test', wrong(), '--json', '--case', 'ties/fox-up-or-right']);
    const { version, verdict, cases, failures } = JSON.parse(stdout);
    assert.deepEqual([code, version, verdict, cases.length], [1, 1, 'failed', 1]);
    assert.deepEqual(
      failures[0].mistakes.map(({ id }: { id: string }) => id),
      ['ties-last-wins'],
    );
    assert.match(failures[0].expected.join(''), /^[.RoF*#@]+$/);
  });

  it('tests a program in another language', async () => {
    const command = `"${process.execPath}" "${CLI}" run {input}`;
    const args = [
      'test',
      folderOf(),
      '--assignment',
      'robot',
      '--command',
      command,
      '--exact',
      '--time-limit',
      '30',
    ];
    const { code, stdout } = await gridworld([
      ...args,
      '--case',
      'commands/handout',
      '--case',
      'interactive/quit',
    ]);
    assert.deepEqual([code, stdout.trim().split('\n').at(-1)], [0, 'All 2 cases passed.']);
  });

  it('exits 1 on a compile error', async () => {
    const { code, stdout } = await gridworld([
      'test',
      folderOf({ 'main.cpp': 'class RobotGame {}\nint main() {}' }),
    ]);
    assert.equal(code, 1);
    assert.match(stdout, /^main.cpp:1:\d+: error: /m);
  });

  const UNTESTABLE: [string, () => string[], RegExp, NodeJS.ProcessEnv?][] = [
    ['no compiler', () => [wrong()], /no C\+\+ compiler was found.*(install|xcode)/i, NO_COMPILER],
    [
      'a wrong compiler',
      () => [wrong(), '--compiler', 'no-such-compiler'],
      /--compiler is wrong: "no-such-compiler" cannot be run(?!.*install)/i,
    ],
    ['no folder', () => [join(folderOf(), 'gone')], /cannot read/],
    ['no C++', () => [folderOf()], /no C\+\+ files/],
    ['another exercise', () => [folderOf({ 'a.cpp': 'int main() {}' })], /cannot tell which assignment/],
    [
      'a missing command',
      () => [folderOf(), '--assignment', 'robot', '--command', 'no-such-program {input}'],
      /no program/,
    ],
    ['an unknown case', () => [wrong(), '--case', 'nonsense'], /no case of that name/],
  ];
  for (const [name, args, message, env] of UNTESTABLE) {
    it(`exits 2, with one line, for ${name}`, async () => {
      const { code, stdout, stderr } = await gridworld(['test', ...args()], env);
      assert.deepEqual([code, stdout, stderr.trim().split('\n').length], [2, '', 1]);
      assert.match(stderr, message);
    });
  }
});
