import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { testSolution } from '../../server/judge';
import { readFixture } from '../support/fixture';
import { type Files, folderOf, gridworld, solution, solutionsOf } from '../judge/support/solutions';
import { RABBIT_MISTAKES } from '../solutions/rabbit/mistakes';
import { ROBOT_MISTAKES } from '../solutions/robot/mistakes';
import { robotFile, world } from './inputs';
import { elapsed, type Row } from './measure';

const INPUTS = { rabbit: 'handout.world', robot: 'handout.robot' };

/** Each gives a verdict, on the whole suite or on one of the fixtures. */
const INTERFACES: Record<string, (folder: string, input?: string) => Promise<string>> = {
  // The extension calls the judge in its own process, which stays.
  'In the editor': async (folder, name) =>
    (await testSolution({ folder, input: name ? { name, text: readFixture(name) } : undefined })).verdict,
  '`gridworld test`': (folder, name) =>
    verdictOf(folder, ...(name ? ['--input', join('examples', name)] : [])),
};

const STEPS = [
  ['a right program', '1.5× as long'],
  ['the same again', '0.5× as long'],
  ['another file', '0.5× as long'],
];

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
  const rows = [...(await rightPrograms('rabbit')), ...(await rightPrograms('robot'))];
  for (const [kind, solutions] of Object.entries(WRONG)) {
    const times = [];
    for (const files of solutions) times.push(await timeOf('failed', () => verdictOf(folderOf(files))));
    const among = solutions.length > 1 ? ` (slowest of ${solutions.length})` : '';
    rows.push({ work: `\`gridworld test\`: ${kind}${among}`, ours: Math.max(...times) });
  }
  return [...rows, ...(await tenTimesAsLarge())];
}

async function verdictOf(folder: string, ...flags: string[]) {
  const { stdout } = await gridworld(['test', folder, '--json', ...flags]);
  return /^ {2}"verdict": "(.*)"/m.exec(stdout)![1];
}

const timeOf = (verdict: string, test: () => Promise<string>) =>
  elapsed(async () => assert.equal(await test(), verdict));

/** The mean over every kept solution that g++ builds as it is. Each gets a new folder, for which no build is kept. */
async function rightPrograms(assignment: keyof typeof INPUTS): Promise<Row[]> {
  const compiles: number[] = [];
  const totals = Object.keys(INTERFACES).map(() => STEPS.map(() => 0));
  for (const name of solutionsOf(assignment).filter((each) => !each.includes('unfinished'))) {
    const files = solution(name);
    const [cwd, units] = [folderOf(files), Object.keys(files).filter((file) => file.endsWith('.cpp'))];
    let status;
    const compile = await elapsed(() => ({ status } = spawnSync('g++', units, { cwd })));
    if (status !== 0) continue;
    compiles.push(compile);
    for (const [index, test] of Object.values(INTERFACES).entries()) {
      const folder = folderOf(files);
      for (const [step, input] of [undefined, undefined, INPUTS[assignment]].entries())
        totals[index][step] += await timeOf('passed', () => test(folder, input));
    }
  }
  const theirs = compiles.reduce((sum, time) => sum + time) / compiles.length;
  return Object.keys(INTERFACES).flatMap((where, index) =>
    STEPS.map(([step, target], nth) => ({
      work: `${where}, ${compiles.length} ${assignment}s: ${step}`,
      ours: totals[index][nth] / compiles.length,
      peer: 'g++',
      theirs,
      target,
      isShare: true,
    })),
  );
}

async function tenTimesAsLarge(): Promise<Row[]> {
  const helpers = Array.from(
    { length: 1000 },
    (_, index) => `int helper${index}(int a, int b) {\n  if (a < b) return a;\n  return b + ${index};\n}\n`,
  );
  const worlds = Array.from({ length: 100 }, (_, index) => [`${index}.world`, world(20, [1, 3], 0.1)]);
  const long = join(folderOf({ 'long.robot': robotFile(10, 400) }), 'long.robot');
  const tests: [string, Files, ...string[]][] = [
    ['a program of 4,000 lines', solution('robot/plain', 'int main(', `${helpers.join('')}int main(`)],
    ['100 input files of one’s own', { ...solution('rabbit/plain'), ...Object.fromEntries(worlds) }],
    ['`--input` with 400 commands', solution('robot/plain'), '--input', long],
  ];
  const rows: Row[] = [];
  for (const [name, files, ...flags] of tests) {
    const ours = await timeOf('passed', () => verdictOf(folderOf(files), ...flags));
    rows.push({ work: `\`gridworld test\`: ${name}`, ours });
  }
  const exported = await elapsed(async () =>
    assert.equal((await gridworld(['suite', 'export', 'rabbit', join(folderOf(), 'suite')])).code, 0),
  );
  const folder = folderOf(Object.fromEntries(worlds));
  const rated = await elapsed(async () =>
    assert.equal((await gridworld(['suite', 'rate', ...worlds.map(([name]) => join(folder, name))])).code, 0),
  );
  return [
    ...rows,
    { work: '`suite export`: the rabbit’s', ours: exported },
    { work: '`suite rate`: 100 worlds', ours: rated },
  ];
}
