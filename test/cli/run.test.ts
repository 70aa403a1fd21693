import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  lstatSync,
  readdirSync,
  statSync,
  symlinkSync,
  watch,
} from 'node:fs';
import { text } from 'node:stream/consumers';
import { cli } from '../support/client';
import { readFixture } from '../support/fixture';
import { folderPerTest } from '../support/folder';
import { on } from '../support/systems';
import { gridworld } from './gridworld';

const WORLD = readFixture('handout.world');
const TRANSCRIPT = readFixture('handout.world.out');
const [MAP, COMMANDS] = readFixture('handout.robot').split(/(?<=EAST\n)/);

describe('gridworld run', () => {
  const folder = folderPerTest();
  const run = (args, options = {}) => gridworld(folder, ['run', ...args], options);
  beforeEach(() => folder.write('a.world', WORLD));

  function assertRefused({ status, stdout, stderr }, reason) {
    assert.match(stderr, /^gridworld: .*\n$/);
    assert.match(stderr, reason);
    assert.deepEqual([status, stdout], [2, '']);
  }

  it('prints the transcript', () =>
    assert.deepEqual(run(['a.world']), { status: 0, stdout: TRANSCRIPT, stderr: '' }));

  it('reads UTF-16 in both byte orders', () => {
    const bytes = Buffer.from(`\ufeff${WORLD}`, 'utf16le');
    assert.equal(run([folder.write('input.txt', bytes)]).stdout, TRANSCRIPT);
    assert.equal(run([folder.write('input.txt', bytes.swap16())]).stdout, TRANSCRIPT);
  });

  it('echoes the name as given, and warns on standard error', () => {
    folder.write('handout.robot', MAP + COMMANDS);
    const { status, stdout, stderr } = run(['handout.robot']);
    assert.deepEqual([status, stdout], [0, readFixture('handout.robot.out')]);
    assert.match(stderr, /^handout.robot:1:7: warning: /);
  });

  it('prints an error as the transcript, and its cause on standard error', () => {
    folder.write('bad.world', WORLD.replace('10', '51'));
    const { status, stdout, stderr } = run(['bad.world']);
    assert.deepEqual([status, stdout], [1, 'ERROR: Row or Column in input file was illegal.\n']);
    assert.match(stderr, /bad.world:1:6: note: 51 is more than 50/);
  });

  it('takes the course settings and the step limit', () => {
    folder.write('swap.world', readFixture('foxes-swap.world'));
    folder.write('a.robot', 'MAP 1 3\n___\nROBOT 2 0 EAST');
    assert.match(run(['swap.world', '--blocked-actor', 'stays']).stdout, /Nobody wins/);
    assert.match(run(['a.robot', '--robot-position', 'columnRow']).stdout, /at position 0,2/);
    assert.match(run(['a.world', '--step-limit', '2']).stdout, /Nobody has won after 2 steps\n$/);
  });

  it('writes one output, or one for each file', () => {
    folder.write('out.txt', 'earlier');
    assert.deepEqual(run(['a.world', '--output', 'out.txt']), { status: 0, stdout: '', stderr: '' });
    assert.equal(folder.read('out.txt'), TRANSCRIPT);

    folder.write('sub/bad.world', 'ROWS 0');
    assert.equal(run(['--out-dir', 'new/out', 'sub/bad.world', 'absent.world', 'a.world']).status, 2);
    assert.deepEqual(readdirSync(folder.path('new/out')), ['a.world.out', 'bad.world.out']);
    assert.equal(folder.read('new/out/a.world.out'), TRANSCRIPT);
  });

  it('never overwrites an input, or lets two outputs collide', () => {
    linkSync(folder.path('a.world'), folder.path('link'));
    folder.write('a.world.out', WORLD);
    folder.write('sub/A.world', WORLD);
    assertRefused(run(['a.world', '--output', 'link']), /overwrite the input/);
    assertRefused(run(['--out-dir', '.', 'a.world', 'a.world.out']), /overwrite the input/);
    assertRefused(run(['--out-dir', 'out', 'a.world', 'sub/A.world']), /both/);
    assert.deepEqual(
      [folder.read('a.world'), folder.read('a.world.out'), existsSync(folder.path('out'))],
      [WORLD, WORLD, false],
    );
  });

  it('never overwrites another game, however it is named or damaged', () => {
    for (const [name, game] of Object.entries({
      'b.world': '1. ROWS 5',
      'slip.txt': 'ROWS: 8\nCOLS: 8',
      'input.txt': WORLD,
      'map.robot': MAP,
    })) {
      folder.write(name, game);
      assertRefused(run(['-o', name, 'a.world']), /would overwrite a (world|robot) file/);
      assert.equal(folder.read(name), game);
    }
  });

  it('replaces its own earlier transcripts, whatever they are named', () => {
    folder.write('a.robot', MAP + COMMANDS);
    folder.write('bad.world', 'ROWS 0');
    for (const output of ['out.txt', 'out.world'])
      for (const input of ['a.robot', 'bad.world', 'a.world', 'a.world'])
        assert.notEqual(run([input, '-o', output]).status, 2);
  });

  it('takes - for standard output', () => {
    assert.deepEqual(run(['a.world', '-o', '-']), { status: 0, stdout: TRANSCRIPT, stderr: '' });
    assert.deepEqual(readdirSync(folder.path()), ['a.world']);
  });

  for (const redirection of ['/dev/stdout >>', '/dev/stderr 2>>', '/dev/fd/3 3>>', 'log >>']) {
    on('Linux').it(`adds to the log in -o ${redirection} log`, () => {
      folder.write('log', 'earlier\n');
      spawnSync('sh', ['-c', `"$@" run a.world -o ${redirection} log`, 'sh', process.execPath, cli], {
        cwd: folder.path(),
      });
      assert.equal(folder.read('log'), `earlier\n${TRANSCRIPT}`);
    });
  }

  on('Linux').it("keeps an output's owner, mode and links", () => {
    const output = folder.write('out.txt', 'earlier');
    chmodSync(output, 0o666);
    if (process.getuid() === 0) chownSync(output, 1234, 4321);
    const ownerAndMode = () => (({ uid, gid, mode }) => ({ uid, gid, mode }))(statSync(output));
    const before = ownerAndMode();
    symlinkSync('out.txt', folder.path('soft'));
    run(['a.world', '-o', 'soft']);
    assert.deepEqual(
      [ownerAndMode(), folder.read('out.txt'), lstatSync(folder.path('soft')).isSymbolicLink()],
      [before, TRANSCRIPT, true],
    );

    linkSync(output, folder.path('hard'));
    run(['a.world', '-o', 'out.txt', '--step-limit', '1']);
    assert.match(folder.read('hard'), /Nobody has won/);
  });

  for (const output of ['new.txt', 'out.txt']) {
    on('Linux').it(`leaves no trace of ${output} at Ctrl+C`, async () => {
      folder.write('out.txt', 'earlier');
      const input = folder.write('a.world', readFixture('undecided.world'));
      const watcher = watch(folder.path());
      const child = spawn(process.execPath, [
        cli,
        'run',
        input,
        '--step-limit',
        '200000',
        '-o',
        folder.path(output),
      ]);
      await once(watcher, 'change');
      watcher.close();
      child.kill('SIGINT');
      assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
      assert.deepEqual(
        [readdirSync(folder.path()), folder.read('out.txt')],
        [['a.world', 'out.txt'], 'earlier'],
      );
    });
  }

  it('refuses in one line what it cannot do', () => {
    assertRefused(run([]), /missing required argument/);
    assertRefused(run(['absent.world']), /absent.world: no such file/);
    assertRefused(run(['.']), /is a folder/);
    assertRefused(run(['a.world', 'a.world']), /--out-dir/);
    assertRefused(run(['a.world', '--step-limit', '1000001']), /1 to 1000000/);
    assertRefused(run([folder.write('big.world', WORLD.padEnd(8 * 2 ** 20 + 1))]), /8 MB/);
  });

  it('refuses a transcript over 2 GB before it writes', () => {
    folder.write(
      'big.robot',
      `MAP 1000 1000\n${`${'_'.repeat(1000)}\n`.repeat(1000)}ROBOT 0 0 EAST\n${'MOVE 0\n'.repeat(600)}`,
    );
    assertRefused(run(['big.robot', '--output', 'out.txt']), /2 GB/);
    assert.equal(existsSync(folder.path('out.txt')), false);
  });

  on('Linux').it('reports a full disk', () =>
    assertRefused(run(['a.world', '--output', '/dev/full']), /no space left/),
  );

  on('Linux').it('leaves an earlier output as it was when a write fails', () => {
    folder.write('out.txt', 'earlier');
    const limited = [
      '-c',
      'ulimit -f 1 && exec "$@"',
      'sh',
      process.execPath,
      cli,
      'run',
      'a.world',
      '-o',
      'out.txt',
    ];
    assertRefused(spawnSync('sh', limited, { cwd: folder.path(), encoding: 'utf8' }), /file too large/);
    assert.deepEqual(
      [folder.read('out.txt'), readdirSync(folder.path())],
      ['earlier', ['a.world', 'out.txt']],
    );
  });

  it('ends quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [
      cli,
      'run',
      folder.write('slow.world', readFixture('slow-finish.world')),
    ]);
    child.stdout.once('data', () => child.stdout.destroy());
    assert.deepEqual(await Promise.all([text(child.stderr), once(child, 'exit')]), ['', [0, null]]);
  });

  describe('on an interactive map', () => {
    const interactive = `INTERACTIVE_${MAP.replace('5 4', '5 5')}`;

    for (const input of [COMMANDS, 'MOVE 1\r\n\r\npickup', '']) {
      it(`plays ${JSON.stringify(input.slice(0, 16))} as a script would, without a prompt`, () => {
        folder.write('a.robot', MAP + input);
        const { stdout } = run(['a.robot']);
        folder.write('a.robot', interactive);
        assert.deepEqual(run(['a.robot'], { input }), { status: 0, stdout, stderr: '' });
        run(['a.robot', '--output', 'out.txt'], { input });
        assert.equal(folder.read('out.txt'), stdout);
      });
    }

    it('answers each line as it comes, and ends at QUIT', async () => {
      const child = spawn(process.execPath, [cli, 'run', folder.write('a.robot', interactive)]);
      const answer = async () => String(await once(child.stdout, 'data'));
      assert.match(await answer(), /Robot is facing East/);
      child.stdin.write('move 1\n');
      assert.match(await answer(), /^Command Move forward 1 space/);
      child.stdin.write('quit\n');
      assert.deepEqual(await once(child, 'exit'), [0, null]);
    });
  });
});
