import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { assignmentNamed } from '../../server/judge';
import { findCompiler } from '../../server/judge/cpp/compiler';
import { RETURNED } from '../../server/judge/cpp/driver';
import type { Job } from '../../server/judge/process/workspace';
import { openSandbox } from '../../server/judge/run/sandbox';
import { builtInCases, counts } from '../../server/judge/suite/cases';
import {
  type Files,
  folderOf,
  gridworld,
  solution,
  solutionsOf,
  under,
  wrongSolutions,
} from '../judge/support/solutions';
import { elapsed, type Row } from './measure';

const CLASS_SIZE = 50;

/** Those that the bare script can build: a `rabbit.cpp` that needs no other file and no forgiveness. */
function plainRabbits() {
  const builds = (name: string) => {
    const cwd = folderOf({ ...solution(name), 'driver.cpp': DRIVER });
    return spawnSync('g++', ['-w', 'driver.cpp'], { cwd }).status === 0;
  };
  return solutionsOf('rabbit')
    .filter((name) => !name.includes('unfinished') && builds(name))
    .map((name) => solution(name));
}

const DRIVER = `#include "rabbit.cpp"\nint main(int, char* paths[]) { rabbit(paths[1], paths[2]); return ${RETURNED}; }`;

async function grade(size: number, programs: Files[], flags: string[] = []) {
  const names = Array.from({ length: size }, (_, index) => `student${index}`);
  const files = names.map((name, index) => under(name, programs[index % programs.length]));
  const folder = folderOf(Object.assign({}, ...files));
  const csv = join(folderOf(), 'marks.csv');
  const time = await elapsed(() => gridworld(['grade', folder, '--csv', csv, ...flags]));
  const rows = readFileSync(csv, 'utf8');
  return { folder, names, time, countOf: (status: string) => rows.split(`,${status},`).length - 1 };
}

export async function measureGrading(): Promise<Row[]> {
  const programs = plainRabbits();
  const { folder, names, time, countOf } = await grade(CLASS_SIZE, programs);
  assert.equal(countOf('passed'), CLASS_SIZE);
  const wrong = await grade(
    CLASS_SIZE,
    wrongSolutions('robot').map(({ files }) => files),
    ['--feedback', folderOf()],
  );
  assert.equal(wrong.countOf('not-tested'), 0);
  return [
    {
      work: `\`grade\`: ${CLASS_SIZE} right rabbits, of ${programs.length} programs`,
      ours: time,
      peer: 'bare script',
      theirs: await bareScript(folder, names),
      target: 'no slower',
    },
    { work: `\`grade --feedback\`: ${CLASS_SIZE} wrong robots`, ours: wrong.time },
  ];
}

export async function measureLargeClass(): Promise<Row[]> {
  const { time, countOf } = await grade(10 * CLASS_SIZE, plainRabbits(), ['--feedback', folderOf()]);
  assert.equal(countOf('passed'), 10 * CLASS_SIZE);
  return [{ work: `\`grade --feedback\`: ${10 * CLASS_SIZE} right rabbits`, ours: time }];
}

/** One compile without memory checks, and one sandbox for each case, on all cores, comparing nothing. */
async function bareScript(folder: string, names: string[]) {
  const compiler = await findCompiler();
  const sandbox = await openSandbox(compiler.path);
  const line = (role: Job['role'], command: string[], cwd: string, reads: string[], writes: string[]) =>
    sandbox
      .launch({ role, command, cwd, reads, writes, env: {} })
      .command.map((word) => (/^\$(1|input)/.test(word) ? `"${word}"` : `'${word}'`))
      .join(' ');

  const root = mkdtempSync('/tmp/gridworld-bench-');
  try {
    const cases = builtInCases(assignmentNamed('rabbit')).filter(counts);
    const inputs = Object.fromEntries(cases.map(({ input }, index) => [`run/${index}.txt`, input]));
    const common = folderOf({ ...inputs, 'driver.cpp': DRIVER });
    for (const name of names)
      for (const from of [common, join(folder, name)]) cpSync(from, join(root, name), { recursive: true });
    const script = [
      `export TMPDIR=/tmp; ${line('compile', [compiler.path, '-w', 'driver.cpp', '-o', 'program'], '$1', [], ['$1'])} || exit 255`,
      'for input in "$1"/run/*.txt; do',
      line('run', ['$1/program', '$input', 'out'], '$1/run', ['$1/program', '$input'], []),
      `[ $? = ${RETURNED} ] || exit 255`,
      'done',
    ];
    writeFileSync(join(root, 'one.sh'), script.join('\n'));
    if (sandbox.user !== undefined) execFileSync('chown', ['-R', String(sandbox.user), root]);

    const started = performance.now();
    execFileSync('xargs', ['-n', '1', '-P', String(availableParallelism()), 'sh', join(root, 'one.sh')], {
      input: names.map((name) => join(root, name)).join('\n'),
      cwd: root,
      uid: sandbox.user,
      gid: sandbox.user,
    });
    return performance.now() - started;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
