import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { on } from '../support/systems';
import { CLI, folderOf, gridworld, NO_COMPILER, solution } from './support/solutions';

describe('gridworld test', () => {
  const wrong = () => folderOf(solution('rabbit/plain', 'distance < best', 'distance <= best'));

  it('shows the first wrong step, its reason, the mistake and a small input, and saves that on request', async () => {
    const saved = folderOf({ 'failing-1.world': 'earlier' });
    const { code, stdout } = await gridworld(['test', wrong(), '--save', saved]);
    assert.equal(code, 1);
    assert.match(
      stdout,
      /Step 2 differs[^]*Likely mistake: The last[^]*expected +yours[^]*\[.\][^]*tie at .* comes first clockwise/,
    );
    assert.deepEqual(readdirSync(saved), ['failing-1.world', 'failing-2.world']);
    assert.ok(readFileSync(join(saved, 'failing-2.world'), 'utf8').split('\n').length <= 8);
  });

  it('asks for the folder when it is given a file', async () => {
    const { code, stderr } = await gridworld(['test', join(wrong(), 'rabbit.cpp')]);
    assert.equal(code, 2);
    assert.match(stderr, /rabbit\.cpp is a file: name your solution's folder/);
  });

  on('more speed than Wine').it(
    'reports as JSON, and names a mistake from all the cases when one is run',
    async () => {
      const { code, stdout } = await gridworld(['test', wrong(), '--json', '--case', 'ties/fox-up-or-right']);
      const { version, verdict, cases, failures } = JSON.parse(stdout);
      assert.deepEqual([code, version, verdict, cases.length], [1, 1, 'failed', 1]);
      assert.deepEqual(
        failures[0].mistakes.map(({ id }: { id: string }) => id),
        ['ties-last-wins'],
      );
      assert.match(failures[0].expected.join(''), /^[.RoF*#@]+$/);
    },
  );

  on('more speed than Wine').it('plays one file step by step, fair or not', async () => {
    const endless = join(
      folderOf({ 'loop.world': 'ROWS 1 COLS 6 RABBIT 1 1 BUSH 1 3 HOLE 1 4 BUSH 1 5 FOX 1 6' }),
      'loop.world',
    );
    const { code, stdout } = await gridworld(['test', wrong(), '--input', endless]);
    assert.equal(code, 0);
    assert.match(stdout, /Step 1\n +expected +yours[^]*Step 3\n[^]*does not count: it never ends/);

    const tie = join(
      folderOf({ 'tie.txt': 'ROWS 3 COLS 4 RABBIT 2 1 HOLE 2 4 BUSH 2 2 FOX 3 4' }),
      'tie.txt',
    );
    const { cases, failures } = JSON.parse(
      (await gridworld(['test', wrong(), '--input', tie, '--json'])).stdout,
    );
    const { steps, finding, output } = cases[0].playthrough;
    assert.deepEqual([cases.length, finding.step, failures[0].mistakes[0].id], [1, 2, 'ties-last-wins']);
    assert.deepEqual([steps[1].expected[0], steps[1].actual[0]], ['.R..', '....']);
    assert.match(output, /^Step: 1/);
  });

  it('saves what was typed beside an interactive map, and types it again', async () => {
    const folder = folderOf(solution('robot/plain', '== "INTERACTIVE_MAP"', '== "INTERACTIVE"'));
    await gridworld(['test', folder, '--case', 'interactive/quit', '--save', folder]);
    assert.match(readFileSync(join(folder, 'failing-1.robot.typed'), 'utf8'), /^[A-Z]+.*\n[^]*QUIT/i);
    assert.equal((await gridworld(['test', folder, '--input', join(folder, 'failing-1.robot')])).code, 1);
  });

  it('tests a program in another language', async () => {
    // Under Wine a hidden console has no title, and Node aborts as it asks for one.
    const command = `"${process.execPath}" --title=robot "${CLI}" run {input}`;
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
    const { code, stdout, stderr } = await gridworld([
      ...args,
      '--case',
      'commands/handout',
      '--case',
      'interactive/quit',
    ]);
    assert.deepEqual([code, stdout.trim().split('\n').at(-1)], [0, 'All 2 cases passed.'], stdout + stderr);
    assert.doesNotMatch(stdout, /Requirements on the code/);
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
    [
      'C++ that Notepad has renamed',
      () => [folderOf({ 'rabbit.h': '', 'rabbit.cpp.txt': '' })],
      /rabbit\.cpp\.txt is not a C\+\+ file: .* without the \.txt/,
    ],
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
