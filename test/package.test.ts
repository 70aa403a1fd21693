import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

describe('The npm package, installed outside the checkout', () => {
  const input = path.resolve('test/fixtures/handout.world');
  const transcript = readFileSync(`${input}.out`, 'utf8');
  let folder: string;
  // Through the shell, because npm and the commands that it installs are batch files on Windows.
  const run = (command: string, ...args: string[]) =>
    execSync([command, ...args.map((word) => `"${word}"`)].join(' '), { cwd: folder, encoding: 'utf8' });

  before(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'gridworld-'));
    const archive = run('npm', 'pack', '--silent', '--ignore-scripts', process.cwd()).trim();
    writeFileSync(path.join(folder, 'package.json'), '{}');
    run('npm', 'install', '--offline', '--no-audit', '--loglevel=error', `./${archive}`);
  });
  after(() => rmSync(folder, { recursive: true }));

  it('has the gridworld command', () => {
    assert.equal(run(path.normalize('node_modules/.bin/gridworld'), 'run', input), transcript);
  });

  it('has the parser for C++', () => {
    const solution = path.resolve('test/solutions/rabbit/other');
    assert.match(run(path.normalize('node_modules/.bin/gridworld'), 'lint', solution), /grid is 52 × 52/);
  });

  it('has the library, with its types', () => {
    const source = `import { rabbit, RobotGame } from 'gridworld';
      await rabbit(${JSON.stringify(input)}, 'out.txt');
      // @ts-expect-error: the size is two numbers
      export const misuse = () => new RobotGame('2', 2);`;
    writeFileSync(path.join(folder, 'use.mts'), source);
    run(
      'node',
      path.resolve('node_modules/@typescript/native/bin/tsc'),
      '--module',
      'nodenext',
      '--strict',
      'use.mts',
    );
    run('node', 'use.mjs');
    assert.equal(readFileSync(path.join(folder, 'out.txt'), 'utf8'), transcript);
  });
});
