import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/client';
import { root } from '../support/fixture';
import { compilePeer, PEER_STEP_LIMIT } from '../support/peer';
import { robotFile, world } from './inputs';
import { elapsed, memoryProbe, race, type Row } from './measure';

const ROUNDS = 5;
const LIBRARY = join(root, 'dist/index.js');

/** The time of a whole process. Standard output goes to a file in the folder `out`, which starts empty. */
function timed(folder, out: string, program: string, args: string[]) {
  return async () => {
    rmSync(folder.path(out), { recursive: true, force: true });
    mkdirSync(folder.path(out));
    const stdout = openSync(folder.path(`${out}/stdout`), 'w');
    const time = await elapsed(() =>
      assert.equal(
        spawnSync(program, args, { cwd: folder.path(), stdio: ['ignore', stdout, 'ignore'] }).status,
        0,
      ),
    );
    closeSync(stdout);
    return time;
  };
}

/** A ratio means something only if both sides wrote the same. Returns the size in MB. */
function sameOutput(folder, names: string[]) {
  let bytes = 0;
  for (const name of names) {
    const ours = readFileSync(folder.path(`ours/${name}`));
    assert.ok(ours.equals(readFileSync(folder.path(`theirs/${name}`))), `${name} differs from the peer's`);
    bytes += ours.length;
  }
  return (bytes / 1e6).toFixed(0);
}

export async function measureWorlds(folder): Promise<Row[]> {
  const peer = compilePeer('rabbit', folder);
  const rows: Row[] = [];
  for (const [count, size, foxes, bushShare, target] of [
    [1000, 50, [1, 3], 0.05, '3× faster'],
    [1000, 50, [1, 1], 0.3, 'faster'],
    [1000, 50, [25, 25], 0.05, 'faster'],
    [1000, 50, [25, 25], 0.7, 'faster'],
    [1000, 10, [1, 3], 0.1, 'faster'],
    [10_000, 50, [1, 3], 0.05, 'faster'],
  ] as const) {
    const names = Array.from({ length: count }, (_, index) => `${index}.world`);
    for (const name of names) folder.write(name, world(size, foxes, bushShare));

    const library = `const { rabbit } = require(${JSON.stringify(LIBRARY)});
      for (const name of process.argv.slice(1)) rabbit(name, 'library/' + name + '.out', { stepLimit: ${PEER_STEP_LIMIT} });`;
    const [ours, theirs, viaLibrary] = await race(count > 1000 ? 1 : ROUNDS, [
      timed(folder, 'ours', process.execPath, [
        cli,
        'run',
        '--step-limit',
        `${PEER_STEP_LIMIT}`,
        '--out-dir',
        'ours',
        ...names,
      ]),
      timed(
        folder,
        'theirs',
        peer,
        names.flatMap((name) => [name, `theirs/${name}.out`]),
      ),
      ...(rows.length === 0 ? [timed(folder, 'library', process.execPath, ['-e', library, ...names])] : []),
    ]);
    const megabytes = sameOutput(
      folder,
      names.map((name) => `${name}.out`),
    );
    const mix = `${count.toLocaleString('en')} worlds of ${size}×${size}, ${foxes[1] === 1 ? '1 fox' : `${[...new Set(foxes)].join('–')} foxes`}, ${bushShare * 100}% bushes`;
    rows.push({ work: `\`run --out-dir\`: ${mix} (${megabytes} MB)`, ours, peer: 'C++', theirs, target });
    if (viaLibrary)
      rows.push({
        work: 'The library’s `rabbit()` on the same worlds',
        ours: viaLibrary,
        peer: 'C++',
        theirs,
      });
  }
  return rows;
}

export async function measureRobots(folder): Promise<Row[]> {
  const peer = compilePeer('robot', folder);
  const probe = memoryProbe(folder);
  const rows: Row[] = [];
  for (const [size, commands, target] of [
    [5, 10, ''],
    [50, 20_000, '6× faster'],
    [50, 200_000, ''],
    [1000, 100, ''],
  ] as const) {
    folder.write('a.robot', robotFile(size, commands));
    const [ours, theirs] = await race(commands > 20_000 ? 1 : ROUNDS, [
      timed(folder, 'ours', process.execPath, [...probe.args, cli, 'run', 'a.robot']),
      timed(folder, 'theirs', peer, ['a.robot']),
    ]);
    const work = `\`run\`: a ${size}×${size} map, ${commands.toLocaleString('en')} commands (${sameOutput(folder, ['stdout'])} MB)`;
    rows.push({ work, ours, peer: 'C++', theirs, target });
    if (commands >= 20_000)
      rows.push({
        work: 'Its peak memory',
        ours: probe.read(),
        unit: 'MB',
        target: target && 'under 150 MB',
      });
  }

  const script = robotFile(50, 2000);
  folder.write('a.robot', script);
  const library = `const { RobotGame } = require(${JSON.stringify(LIBRARY)});
    const lines = fs.readFileSync('a.robot', 'utf8').split('\\n');
    const game = new RobotGame(50, 50);
    for (let row = 0; row < 50; row++) game.loadRow(row, lines[row + 1]);
    game.placeRobot(25, 25, 'EAST');
    process.stdout.write(game.play(lines.slice(52)));`;
  const [play, theirs] = await race(ROUNDS, [
    timed(folder, 'ours', process.execPath, ['-e', library]),
    timed(folder, 'theirs', peer, ['a.robot']),
  ]);
  rows.push({ work: 'The library’s `play()`: a 50×50 map, 2,000 commands', ours: play, peer: 'C++', theirs });

  folder.write('a.robot', robotFile(100, 20_000));
  const [lint] = await race(ROUNDS, [timed(folder, 'ours', process.execPath, [cli, 'lint', 'a.robot'])]);
  return [...rows, { work: '`lint`: a 100×100 map, 20,000 commands', ours: lint }];
}
