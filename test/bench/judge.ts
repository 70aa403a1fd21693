import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { RETURNED } from '../../server/judge/cpp/driver';
import { findCompiler } from '../../server/judge/cpp/compiler';
import { openSandbox } from '../../server/judge/run/sandbox';
import type { Job } from '../../server/judge/process/workspace';
import { assignmentNamed } from '../../server/judge';
import { builtInCases, counts } from '../../server/judge/suite/cases';
import { type Files, folderOf, gridworld, solution, under } from '../judge/support/solutions';
import { RABBIT_MISTAKES } from '../solutions/rabbit/mistakes';
import { ROBOT_MISTAKES } from '../solutions/robot/mistakes';
import type { Row } from './measure';

const CLASS_SIZE = 50;

const CORRECT = ['rabbit/plain', 'rabbit/other', 'robot/plain', 'robot/other'].map((name) => solution(name));

/** The slow kinds of wrong: endless games, large inputs to shrink, a crash to locate, a hang to wait for. */
const WRONG: Record<string, Files[]> = {
  'a known mistake': [
    solution('rabbit/plain', ...RABBIT_MISTAKES['ties-last-wins'].plain!),
    solution('rabbit/other', ...RABBIT_MISTAKES['four-directions'].other!),
    solution('rabbit/other', ...RABBIT_MISTAKES['fox-limit-off-by-one'].other!),
    solution('robot/other', ...ROBOT_MISTAKES['slides-along-wall'].other!),
  ],
  'an unknown mistake': [
    solution('rabbit/other', "rabbitR, rabbitC, 'F'", "holeR, holeC, 'F'"),
    solution('robot/plain', 'degrees / 45', '-degrees / 45'),
  ],
  'a crash': [solution('robot/plain', 'moved++;', 'moved++; if (moved == 2) m_pBoard = nullptr;')],
  'a hang': [solution('robot/plain', 'int sign =', 'while (spaces) {} int sign =')],
};

export async function measureJudge(): Promise<Row[]> {
  const figures: Row[] = [
    {
      work: 'test: a correct solution, beyond its compile (slowest of 4)',
      ours: await slowest(CORRECT, 'passed'),
      target: 'under 2000 ms',
    },
  ];
  for (const [kind, solutions] of Object.entries(WRONG)) {
    const work = `test: ${kind}, beyond its compile${solutions.length > 1 ? ` (slowest of ${solutions.length})` : ''}`;
    figures.push({ work, ours: await slowest(solutions, 'failed'), target: 'under 10000 ms' });
  }
  if (process.platform === 'linux') figures.push(await measureGrading(CLASS_SIZE));
  return figures;
}

/** The whole process, start-up included, less the compile. */
async function slowest(solutions: Files[], verdict: string) {
  const times = [];
  for (const folder of solutions.map((files) => folderOf(files))) {
    const started = performance.now();
    const report = JSON.parse((await gridworld(['test', folder, '--json'])).stdout);
    times.push(performance.now() - started - report.compileMilliseconds);
    assert.equal(report.verdict, verdict);
  }
  return Math.max(...times);
}

async function measureGrading(size: number): Promise<Row> {
  const names = Array.from({ length: size }, (_, index) => `student${index}`);
  const folder = folderOf(Object.assign({}, ...names.map((name, index) => under(name, CORRECT[index % 2]))));
  const csv = join(folderOf(), 'marks.csv');
  const started = performance.now();
  await gridworld(['grade', folder, '--csv', csv]);
  const ours = performance.now() - started;
  assert.equal(readFileSync(csv, 'utf8').match(/,100,passed,/g)?.length, size);
  const theirs = await bareScript(folder, names);
  return {
    work: `grade: ${size} correct submissions`,
    ours,
    peer: 'bare script',
    theirs,
    target: 'within 1.25× of the script',
  };
}

/** One compile and one sandbox for each case, on all cores, comparing nothing. */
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
    const driver = `#include "rabbit.cpp"\nint main(int, char* paths[]) { rabbit(paths[1], paths[2]); return ${RETURNED}; }`;
    const inputs = Object.fromEntries(cases.map(({ input }, index) => [`run/${index}.txt`, input]));
    const common = folderOf({ ...inputs, 'driver.cpp': driver });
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
