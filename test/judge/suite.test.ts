import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignmentNamed, ASSIGNMENTS } from '../../server/judge';
import { describeUnfairness } from '../../server/judge/report/notes';
import { builtInCases, counts } from '../../server/judge/suite/cases';
import { caseFromFile } from '../../server/judge/suite/own-files';
import { folderOf, gridworld } from './support/solutions';

const contentsOf = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

for (const assignment of ASSIGNMENTS) {
  describe(`the ${assignment.name} suite`, () => {
    const cases = builtInCases(assignment);

    it('counts every case but the open ones, and names each once', () => {
      assert.deepEqual(
        cases.filter((test) => counts(test) === test.name.startsWith('open/')),
        [],
      );
      assert.equal(new Set(cases.map(({ name }) => name)).size, cases.length);
    });

    it('has each of its mistakes in the manual', () => {
      const manual = readFileSync('docs/judging.md', 'utf8');
      assert.deepEqual(
        assignment.knownMistakes.map(({ id }) => id).filter((id) => !manual.includes(`\`${id}\``)),
        [],
      );
    });

    it('plays the same however a program settles what is open', () => {
      const changed = cases
        .filter((test) => counts(test) && !assignment.openQuestion(test))
        .filter((test) =>
          assignment.harmlessVariants.some((variant) =>
            assignment.changesResult(test, assignment.harmlessVariants[0], variant),
          ),
        );
      assert.deepEqual(
        changed.map(({ name }) => name),
        [],
      );
    });

    it('is exported alike for one seed, and lets no known mistake through, even without its random games', async () => {
      const [first, again] = [folderOf(), folderOf()];
      await gridworld(['suite', 'export', assignment.name, first, '--seed', '7']);
      await gridworld(['suite', 'export', assignment.name, again, '--seed', '7']);

      assert.deepEqual(contentsOf(first), contentsOf(again));
      const unseeded = cases.find(({ name }) => name === 'random/01')!.input;
      assert.notEqual(readFileSync(join(first, `random-01.${assignment.kind}`), 'utf8'), unseeded);
      assert.match(
        readFileSync(join(first, 'cases.csv'), 'utf8'),
        new RegExp(assignment.knownMistakes[0].id),
      );

      const named = readdirSync(first).filter((name) => !name.startsWith('random'));
      const { stdout } = await gridworld([
        'suite',
        'rate',
        '--json',
        ...named.map((name) => join(first, name)),
      ]);
      const [{ survivors, unfair, notExercised }] = JSON.parse(stdout).ratings;
      assert.deepEqual([survivors, unfair, notExercised], [[], [], []]);
    });
  });
}

describe('fairness', () => {
  const ACTORS = 'RABBIT 1 1 HOLE 1 3 FOX 4 4';
  const MAP = 'MAP 2 2\n_G\n__\n';
  const UNFAIR: [string, string, RegExp][] = [
    ['rabbit', 'ROWS 1 COLS 6 RABBIT 1 1 BUSH 1 3 HOLE 1 4 BUSH 1 5 FOX 1 6', /never ends/],
    ['rabbit', readFileSync('test/fixtures/foxes-swap.world', 'utf8'), /blocked/],
    ['rabbit', readFileSync('test/fixtures/undecided.world', 'utf8'), /has not ended/],
    ['rabbit', `ROWSRows 4 COLSCols 4 ${ACTORS}`, /ROWS and COLS in capitals/],
    ['rabbit', `ROWS 4 COLS 4 ${ACTORS} bush 2 2`, /capitals/],
    ['rabbit', `ROWS 4 COLS 4 ${ACTORS} BUSH 2`, /two plain numbers/],
    ['rabbit', `ROWS 4 COLS 4 ${ACTORS} HOLE 2 2`, /second/],
    ['robot', readFileSync('test/fixtures/handout.robot', 'utf8'), /says MAP 5 4, but its rows are 5 wide/],
    ['robot', `${MAP}ROBOT 0 1 EAST\nQUIT`, /row or the column first/],
    ['robot', `${MAP}ROBOT 0 0 east\nQUIT`, /plain ROBOT/],
    ['robot', `${MAP}ROBOT 0 0 EAST\nMOVE 1.5\nQUIT`, /not plain/],
    ['robot', `${MAP}ROBOT 0 0 EAST\nMOVE 1`, /without QUIT/],
    ['robot', `INTERACTIVE_${MAP}ROBOT 0 0 EAST`, /player/],
    ['robot', `${MAP}ROBOT 5 5 EAST\nQUIT`, /does not load/],
  ];
  for (const [name, text, reason] of UNFAIR) {
    it(`is denied to a ${name} file for this reason: ${reason.source}`, () => {
      const assignment = assignmentNamed(name);
      const test = caseFromFile(assignment, 'file', text);
      assert.match(describeUnfairness(assignment, test.unfairness ?? assignment.openQuestion(test)), reason);
    });
  }
});

describe('gridworld suite', () => {
  it("finds that the handout's example lets most mistakes through, and that an endless game is unfair", async () => {
    const folder = folderOf({
      'loop.txt': 'ROWS 1\nCOLS 6\nRABBIT 1 1\nBUSH 1 3\nHOLE 1 4\nBUSH 1 5\nFOX 1 6\n',
    });
    const { code, stdout } = await gridworld([
      'suite',
      'rate',
      'test/fixtures/handout.world',
      join(folder, 'loop.txt'),
    ]);
    assert.equal(code, 0);
    assert.match(
      stdout,
      /loop.txt: It never ends[^]*Rules exercised\n {2}the rabbit gets away[^]*foxes-in-reverse/,
    );
    assert.doesNotMatch(stdout, /four-directions/);
  });

  it("does not export over an instructor's own changes", async () => {
    const folder = folderOf();
    writeFileSync(join(folder, 'cases.csv'), 'mine');
    const { code, stderr } = await gridworld(['suite', 'export', 'robot', folder]);
    assert.deepEqual([code, contentsOf(folder)], [2, [['cases.csv', 'mine']]]);
    assert.match(stderr, /--force/);
  });
});
