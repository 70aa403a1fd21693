import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describeReport, testSolution, type TestOptions } from '../../server/judge';
import { type Files, folderOf, solution } from './support/solutions';

const rabbit = (...edits: string[]) => solution('rabbit/plain', ...edits);
const robot = (...edits: string[]) => solution('robot/plain', ...edits);
const writing = (text: string) =>
  rabbit(
    '  ifstream in(input);',
    `  ofstream(output) << ${JSON.stringify(text)}; return; ifstream in(input);`,
  );

async function marksOf(files: Files, options: Partial<TestOptions> = {}) {
  const report = await testSolution({ folder: folderOf(files), ...options });
  const text = describeReport(report);
  const short = report.marks.rows.filter(({ points, outOf }) => points < outOf);
  for (const { id, losses } of short)
    assert.ok(
      losses.length > 0 && losses.every((loss) => loss.case ?? loss.location),
      `${id} leads nowhere\n${text}`,
    );
  return {
    ...report.marks,
    report,
    text,
    lost: Object.fromEntries(short.map(({ id, points }) => [id, points])),
  };
}

describe('the marks', () => {
  for (const [what, files, score, lost] of [
    [
      "prints the handout's sample whatever the input",
      () => writing(readFileSync('test/fixtures/handout.world.out', 'utf8')),
      0,
    ],
    ['prints only ERROR', () => writing('ERROR'), 0],
    [
      'has errors in its own words',
      () => rabbit('"ERROR: " << error', '"Bad file, code " << error.size()'),
      81,
      { loading: 10, requirements: 16.2 },
    ],
    [
      'uses a pointer',
      () => rabbit('string word;', 'string word; int* unused = &rows;'),
      98,
      { requirements: 17.7 },
    ],
    [
      'leaks its rows',
      () => robot('for (int row = 0; row < m_rows; row++) delete[] m_pBoard[row];', ''),
      90,
      { destructor: 0 },
    ],
    [
      'frees its board twice',
      () => robot('delete[] m_pBoard;', 'delete[] m_pBoard; delete[] m_pBoard;'),
      90,
      { destructor: 0 },
    ],
    [
      'has rows one too short',
      () =>
        robot(
          '#include <cctype>',
          '#include <cctype>\n#include <cstring>',
          'char* pRowString) {',
          'char* pRowString) { strcpy(m_pBoard[row], pRowString);',
        ),
      90,
      { constructor: 0 },
    ],
    [
      'counts its start from 1',
      () => robot('placeRobot(row, column, word)', 'placeRobot(row - 1, column - 1, word)'),
      95,
      { loadRow: 2.5 },
    ],
    [
      'has a faulty try at the extra credit',
      () => robot('== "INTERACTIVE_MAP"', '== "INTERACTIVE"'),
      100,
      {},
    ],
    [
      'has Tasks 1 and 2 and the display',
      () => robot('  game.play();', ''),
      50,
      { moveRobot: 0, rotateRobot: 0, pickup: 0, play: 0 },
    ],
  ] as const) {
    it(`are ${score} for a program that ${what}`, async () => {
      const marks = await marksOf(files());
      assert.deepEqual([marks.score, lost && marks.lost], [score, lost], marks.text);
    });
  }

  it('lose part of one row of the game where the last board lacks # and @', async () => {
    const { lost, text } = await marksOf(
      rabbit('!arrived ? symbol : symbol == RABBIT ? OUT : EATEN', 'symbol'),
    );
    assert.deepEqual(Object.keys(lost), ['output', 'requirements'], text);
    assert.equal(lost.output, 10, text);
  });

  it('are 0 for a rabbit that calls exit(), with what they would have been, unless the course says otherwise', async () => {
    const files = rabbit("<< error << '\\n';\n    return;", '<< error << endl; exit(1);');
    const { score, scoreWithoutExit, text } = await marksOf(files);
    assert.deepEqual([score, scoreWithoutExit > 80], [0, true]);
    assert.match(text, /because exit\(\) is called\. Without that the score would be \d\d/);
    assert.equal((await marksOf(files, { weights: { exitScoresZero: false } })).score, scoreWithoutExit);
  });

  it('charge a reading that the course has decided against once', async () => {
    const { lost, report, text } = await marksOf(robot(), { decided: { robotPosition: 'columnRow' } });
    assert.deepEqual(
      [Object.keys(lost), report.failures.map(({ cases, mistakes }) => [cases.length, mistakes[0].id])],
      [['loadRow'], [[1, 'other-reading']]],
      text,
    );
    assert.match(text, /row first on the ROBOT line\. Your course has decided on the other reading/);
  });
});

describe('a requirement on the code', () => {
  const only = ['moving/handout'];

  it('fails a run whose cases all pass, with its line', async () => {
    const report = await testSolution({
      folder: folderOf(rabbit('const int SIZE', 'int calls;\nconst int SIZE')),
      only,
    });
    const broken = report.requirements.filter(({ status }) => status === 'broken');
    assert.deepEqual(
      [report.verdict, report.cases[0].status, broken.map(({ id, location }) => [id, location.line])],
      ['failed', 'passed', [['no-globals', 16]]],
    );
    assert.match(
      describeReport(report),
      /broken +rabbit.cpp:16: [^]*The case passed. 1 requirement on the code is broken/,
    );
  });

  it('fails nothing where it is unsure', async () => {
    const { verdict, requirements } = await testSolution({
      folder: folderOf(solution('rabbit/other')),
      only,
    });
    assert.deepEqual([verdict, requirements.some(({ status }) => status === 'unsure')], ['passed', true]);
  });
});
