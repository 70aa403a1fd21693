import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describeReport, testSolution, type TestOptions } from '../../server/judge';
import { on } from '../support/systems';
import { type Files, folderOf, solution, SOLUTIONS, under } from './support/solutions';

const RABBIT = solution('rabbit/plain');
const ROBOT = solution('robot/other');
const ONE_CASE = ['moving/handout', 'commands/handout'];

async function assertPasses(files: Files, options: Partial<TestOptions> = {}) {
  const report = await testSolution({ folder: folderOf(files), only: ONE_CASE, ...options });
  assert.equal(report.verdict, 'passed', describeReport(report));
  return report;
}

describe("a student's folder", () => {
  for (const name of ['rabbit/plain', 'rabbit/other', 'robot/plain', 'robot/other']) {
    it(`passes, and is left as it was: ${name}`, async () => {
      const folder = join(SOLUTIONS, name);
      const before = readdirSync(folder);
      const report = await testSolution({ folder });
      assert.equal(report.verdict, 'passed', describeReport(report));
      assert.deepEqual(readdirSync(folder), before);
      const notes = report.notes.map(({ id }) => id);
      assert.deepEqual([report.warnings, report.notes.filter(({ location }) => location)], [[], []]);
      assert.equal(
        notes.includes(name.startsWith('rabbit') ? 'reading-stays' : 'reading-columnRow'),
        name.endsWith('other'),
      );
    });
  }

  it('may have spaces, other alphabets, CRLF, a byte-order mark, subfolders and an include in another case', async () => {
    const saved = (text: string) =>
      `\uFEFF${text.replaceAll('\n', '\r\n').replace('"rabbit.h"', '"Rabbit.H"')}`;
    const folder = folderOf({
      'мой $HOME 作业/src/мой кролик.cpp': saved(RABBIT['rabbit.cpp']),
      'мой $HOME 作业/include/rabbit.h': saved(RABBIT['rabbit.h']),
    });
    await assertPasses({}, { folder: join(folder, 'мой $HOME 作业') });
  });

  it("may keep its own main in rabbit()'s file, beside old copies and other exercises", async () => {
    const { sources } = await assertPasses({
      'rabbit.h': RABBIT['rabbit.h'],
      'project 3.cpp': `${RABBIT['rabbit.cpp']}\nint main() { rabbit("in.txt", "out.txt"); }`,
      'a_old.cpp': 'void rabbit(string a, string b) { unfinished',
      'lab1.cpp': 'int main() {}',
      'scratch.cpp': 'not C++ at all',
    });
    assert.deepEqual(sources, ['project 3.cpp']);
  });

  // The MinGW that stands in for Windows is older than C++20.
  on('Linux or macOS').it(
    'may keep a helper beside its own main, take its strings by reference, and need C++20',
    async () => {
      const files = solution(
        'rabbit/plain',
        ...[
          'void rabbit(string input, string output) {',
          'bool helper();\nvoid rabbit(const string& input, const string& output) { helper();',
        ],
        ...['std::string input, std::string output', 'const std::string& input, const std::string& output'],
        ...['int main(', 'bool helper() { return std::string("a").starts_with("a"); }\nint main('],
      );
      await assertPasses(files);
    },
  );

  it('may use a name that newer C++ has taken, and narrow in braces', async () => {
    await assertPasses(
      solution(
        'rabbit/plain',
        'using namespace std;',
        "using namespace std;\nconst char empty = '.';\nint narrow(double half) { int steps[] = {half, 0.5}; return steps[0] + empty; }",
      ),
    );
  });

  it('may include a .cpp file', async () => {
    await assertPasses({ ...ROBOT, 'main.cpp': ROBOT['main.cpp'].replace('RobotGame.h', 'RobotGame.cpp') });
  });

  it('needs a choice where it holds both assignments', async () => {
    const folder = folderOf({ ...under('hw1', RABBIT), ...under('hw2', ROBOT) });
    await assert.rejects(testSolution({ folder }), /holds both assignments/);
    const report = await assertPasses({}, { folder, file: join(folder, 'hw2/RobotGame.cpp') });
    assert.equal(report.assignment, 'robot');
  });

  it('has its own input files run: the fair ones count, and the others are notes', async () => {
    const report = await testSolution({
      folder: folderOf({
        ...solution('rabbit/other'),
        'input.txt': '\uFEFFROWS 5 COLS 5\r\n\r\nRABBIT 1 1\tHOLE 1 3 FOX 5 5',
        'tests/small.world': 'rows 5\ncols 5\nrabbit 1 1\nhole 1 3\nfox 5 5\n',
        'notes.txt': 'Remember the foxes.',
      }),
      only: ['yours/input.txt', 'yours/tests/small.world', 'yours/notes.txt'],
    });
    assert.deepEqual(
      report.cases.map(({ name, status }) => `${name} ${status}`),
      ['yours/input.txt passed', 'yours/tests/small.world note'],
    );
    assert.equal(report.verdict, 'passed');
  });

  on('more speed than Wine').it(
    'passes without the extra credit, and fails where that is attempted and broken',
    async () => {
      const only = ['interactive/quit'];
      const without = await assertPasses(
        solution('robot/plain', 'header == "INTERACTIVE_MAP" ? cin : file', 'file'),
        { only },
      );
      assert.match(without.cases[0].message!, /extra credit/);
      const broken = solution('robot/plain', '== "INTERACTIVE_MAP"', '== "INTERACTIVE"');
      assert.equal((await testSolution({ folder: folderOf(broken), only })).verdict, 'failed');
    },
  );

  describe('that does not compile', () => {
    const errorsOf = async (files: Files) => {
      const folder = folderOf(files);
      const { verdict, compileFailure } = await testSolution({ folder });
      assert.equal(verdict, 'compile-error');
      assert.doesNotMatch(compileFailure!.output, /gridworld|students_main/);
      return { folder, ...compileFailure! };
    };

    it("has its errors located in the student's own file", async () => {
      const { folder, errors } = await errorsOf(solution('rabbit/plain', 'ifstream in(', 'ifstraem in('));
      const line = RABBIT['rabbit.cpp'].split('\n').findIndex((text) => text.includes('ifstream in')) + 1;
      assert.ok(
        errors.some(
          ({ location }) => location?.file === join(folder, 'rabbit.cpp') && location.line === line,
        ),
      );
    });

    it('has them under its own name, in any alphabet', async () => {
      const { folder, errors, output } = await errorsOf({
        'лаб 1/кролик.cpp': 'void rabbit(int) {\n  oops;\n}',
      });
      assert.deepEqual(
        [errors[0].location?.file, errors[0].location?.line],
        [join(folder, 'лаб 1/кролик.cpp'), 2],
      );
      assert.match(output, /^лаб 1\/кролик.cpp:2/m);
    });

    it('is told of an unclosed brace', async () => {
      const { errors } = await errorsOf({
        'rabbit.cpp': '#include <string>\nvoid rabbit(std::string a, std::string b) {\n',
      });
      assert.match(errors[0].message, /expected '}'/);
      assert.equal(errors[0].location?.line, 2);
    });

    it('is told of a wrong signature', async () => {
      assert.match(
        (await errorsOf({ 'rabbit.cpp': 'void rabbit(int a) {}' })).output,
        /void rabbit\(string input, string output\)/,
      );
    });

    it("is told the linker's errors", async () => {
      const { errors } = await errorsOf({
        'main.cpp': 'struct RobotGame { void play(); };\nint main() { RobotGame().play(); }',
      });
      assert.match(errors[0].message, /^RobotGame::play\(\) is used but never defined/);
    });
  });

  it('cannot be tested with a compiler that builds no C++', async () => {
    await assert.rejects(
      testSolution({ folder: folderOf({ 'r.cpp': 'void rabbit(int) {}' }), compiler: 'g++ -nostdinc' }),
      /cannot build even/,
    );
  });
});
