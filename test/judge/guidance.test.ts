import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describeReport, testSolution } from '../../server/judge';
import { type Files, folderOf, solution } from './support/solutions';

const HEAD = '#include <fstream>\n#include <iostream>\n#include <string>\nusing namespace std;\n';
const FOXES_MOVE = 'if (!escaped) caught = moveFoxes(board, rows, cols, foxes, foxCount, bunny);';

async function test(files: Files, only?: string[]) {
  const report = await testSolution({ folder: folderOf(files), only });
  const statuses = report.progress?.parts.map(({ status }) => status).join(' ');
  const named = report.failures.flatMap(({ mistakes }) => mistakes.map(({ id }) => id));
  return { ...report, statuses, named, text: describeReport(report) };
}

describe('an unfinished program', () => {
  it('is told what to write first, at the top of its report', async () => {
    const { statuses, text } = await test({
      'rabbit.cpp': `${HEAD}void rabbit(string input, string output) {}`,
    });
    assert.equal(statuses, 'to-do not-reached not-reached not-reached not-reached to-do');
    assert.match(
      text,
      /^The rabbit.*\n\nProgress\n {2}Loads the world +not working yet[^]*\nNext: Open the file that input names/,
    );
    assert.doesNotMatch(text, /\(nothing\)|\(no board\)|is right|No known mistake/);
  });

  it('has its rabbit found right, and a fox explained, where the foxes do not move', async () => {
    const { statuses, named, failures, progress } = await test(solution('rabbit/plain', FOXES_MOVE, ''));
    assert.equal(statuses, 'done done done wrong done done');
    assert.deepEqual(named, ['foxes-never-move']);
    assert.match(failures[0].reason, /^Fox 1 at/);
    assert.match(progress.next, /The foxes never move/);
  });

  it('is known for a robot by its first task alone', async () => {
    const main =
      'int main(int argc, char* argv[]) { if (argc < 2) { cout << "No file\\n"; return 1; } ifstream in(argv[1]); }';
    const { assignment, statuses, progress, text } = await test({ 'main.cpp': HEAD + main });
    assert.deepEqual([assignment, statuses], ['robot', 'done to-do not-reached not-attempted']);
    assert.match(progress.next, /^Write the RobotGame class/);
    assert.match(text, /has no destructor\. The handout asks for ~RobotGame\(\)\.\n/);
  });

  it('is sent on to the commands once it shows its board', async () => {
    const { statuses, progress } = await test(
      solution('robot/plain', '  game.play();', '', ' ? cin : file', ' ? file : file', '&cin', 'nullptr'),
    );
    assert.equal(statuses, 'done done to-do not-attempted');
    assert.match(progress.next, /^Write play\(\)/);
  });
});

describe('a program that is nearly right', () => {
  it('is led from each lost point to a failure that the report shows', async () => {
    const { marks, failures, text } = await test(
      solution('rabbit/plain', 'distance < best', 'distance <= best'),
    );
    const [loss] = marks.rows.find(({ id }) => id === 'rabbit').losses;
    assert.deepEqual([loss.failure, loss.message], [1, failures[0].mistakes[0].summary]);
    assert.match(text, /Points: [\d.]+ of 100\n[^]*The rabbit's moves .* see failure 1\n/);
    assert.match(text, /Requirements on the code .* these grow with the points for the game\n/);
  });

  it('is shown a mistake in the part that loses the points', async () => {
    const { marks, failures } = await test(solution('rabbit/plain', 'double best = 1000', 'int best = 1000'));
    assert.deepEqual(
      marks.rows.filter(({ losses }) => losses.some(({ followsGame }) => !followsGame)).map(({ id }) => id),
      ['foxes'],
    );
    assert.match(failures[0].reason, /^Fox 1 at/);
    assert.ok(failures[0].expected.cells.length <= 12, failures[0].input);
  });

  it('is not sent to a memory error for the points that another fault costs', async () => {
    const { marks, failures } = await test(
      solution(
        'robot/plain',
        'if (moved < abs(spaces)) cout',
        'if (moved < spaces) cout',
        'new char[columns]',
        'new char[columns - 1]',
      ),
    );
    const [loss] = marks.rows.find(({ id }) => id === 'moveRobot').losses;
    assert.deepEqual([failures[0].kind, loss.failure], ['misuse', undefined]);
    assert.match(loss.message, /^Hidden until failure 1 is mended: .*edge/);
  });

  it('is told of no leak where exit() leaves a string behind', async () => {
    const { named, notes } = await test(
      solution(
        'rabbit/plain',
        'ifstream in(input);',
        'string text = "Too long to be kept in the string itself"; exit(1); ifstream in(input);',
      ),
      ['errors/rows-51'],
    );
    assert.deepEqual([named, notes.filter(({ id }) => id === 'leak')], [['calls-exit'], []]);
  });

  it('is shown a wrong turn of less than a full circle', async () => {
    const folder = folderOf(solution('robot/plain', 'degrees / 45', '(int)degrees % 180 / 45'));
    const [{ input }] = (await testSolution({ folder })).failures;
    assert.ok(Math.abs(Number(/ROTATE (\S+)/.exec(input)[1])) < 360, input);
  });
});

describe("a program's use of its files", () => {
  for (const [what, name, edits, id] of [
    ['a fixed input.txt', 'rabbit/plain', ['in(input)', 'in("input.txt")'], 'hard-coded-file-name'],
    [
      'two other fixed names',
      'rabbit/plain',
      ['in(input)', 'in("maps/world.txt")', 'out(output)', 'out("result.txt")'],
      'hard-coded-file-name',
    ],
    ['a fixed board.txt', 'robot/plain', ['file(name)', 'file("board.txt")'], 'hard-coded-file-name'],
    ['ios::app', 'rabbit/plain', ['out(output)', 'out(output, ios::app)'], 'appends-to-output'],
  ] as const) {
    it(`fails one case, and the rest are judged, with ${what}`, async () => {
      const { named, failures, text } = await test(solution(name, ...edits));
      assert.deepEqual([named, failures[0].cases.length], [[id], 1], text);
    });
  }

  it("is named where the path is on the student's own machine", async () => {
    const { named, failures } = await test(
      solution('robot/plain', 'file(name)', 'file("C:\\\\Users\\\\me\\\\board.txt")'),
    );
    assert.deepEqual(named, ['hard-coded-file-name']);
    assert.match(failures[0].message, /opens "C:.*board.txt", whatever name it is given/);
  });
});

describe('what a report says', () => {
  it('explains the fox, where it misses a catch', async () => {
    const files = solution('rabbit/plain', 'symbol == RABBIT ? HOLE : RABBIT', 'HOLE');
    const { cases } = await test(files, ['ending/catch']);
    assert.match(cases[0].playthrough.finding.reason, /^Fox 1 at 2,3: The rabbit is one step/);
  });

  it('does not call a game right on the strength of any words at all', async () => {
    const { text } = await test({
      'rabbit.cpp': `${HEAD}void rabbit(string, string output) { ofstream(output) << "hello"; }`,
    });
    assert.match(
      text,
      /No board was found[^]*The output starts:\n +hello[^]*not the handout's message[^]*yours: +hello/,
    );
    assert.doesNotMatch(text, /(is|are) right/);
  });

  it('keeps an example large enough to see', async () => {
    const { failures } = await test(solution('robot/plain', 'if (moved < abs(spaces))', 'if (false)'));
    assert.deepEqual([failures[0].expected.rows, failures[0].expected.columns], [3, 3]);
  });

  it("tells why the handout's own MAP 5 4 trips a program, and claims no pass for it", async () => {
    const folder = folderOf({
      ...solution('robot/plain'),
      'input.txt': 'MAP 2 2\n__G\nD__\nROBOT 0 0 EAST\nMOVE 2\nQUIT\n',
    });
    const text = describeReport(
      await testSolution({ folder, only: ['yours/input.txt', 'open/handout-as-printed'] }),
    );
    assert.match(
      text,
      /says MAP 5 4, but its rows are 5 wide.*write MAP 5 5[^]*yours\/input.txt: .*write MAP 2 3/,
    );
    assert.match(text, /\nNo case that counts was run/);
  });

  it("gives a student's own file to a program in that program's order", async () => {
    const folder = folderOf({
      ...solution('robot/other'),
      'wide.robot': 'MAP 2 5\n____G\nD____\nROBOT 4 1 NORTH-WEST\nMOVE 1\nQUIT\n',
    });
    const { cases } = await testSolution({
      folder,
      input: {
        name: join(folder, 'wide.robot'),
        text: 'MAP 2 5\n____G\nD____\nROBOT 4 1 NORTH-WEST\nMOVE 1\nQUIT\n',
      },
    });
    assert.equal(cases[0].status, 'passed');
    assert.match(cases[0].playthrough.input, /ROBOT 4 1 NORTHWEST/);
  });
});
