import assert from 'node:assert/strict';
import { testSolution } from '../../server/judge';
import type { Case } from '../../server/judge/assignment';
import { build, type Project } from '../../server/judge/cpp/build';
import { canFillVariables } from '../../server/judge/cpp/checks/flags';
import { readRecords } from '../../server/judge/cpp/checks/records';
import { compile } from '../../server/judge/cpp/compile';
import { readLines } from '../../server/judge/cpp/sanitizer';
import { sourceOf } from '../../server/judge/cpp/sources';
import type { Enclosure } from '../../server/judge/process/workspace';
import { inspectorFor } from '../../server/judge/run/inspector';
import { builtProgram } from '../../server/judge/run/program';
import { runCase } from '../../server/judge/run/run';
import { openSandbox, unprivileged } from '../../server/judge/run/sandbox';
import { findCompiler } from '../../server/judge/cpp/compiler';
import { on } from '../support/systems';
import { lineWith, projectOf } from './support/projects';
import { folderOf, solution } from './support/solutions';

const TIME_LIMIT = 30_000;

interface Act {
  readonly code: string;
  /** A misuse's tag, an ending, or `leak`. */
  readonly is: string;
  readonly reason?: RegExp;
  /** Text on the line that is to blame, if that is not the act's own. */
  readonly at?: string;
  readonly needsSanitizer?: boolean;
}

/** One program does them all, each on its own line. `one` is 1, which the compiler cannot know. */
const ACTS: Record<string, Act> = {
  'reads past a new array': { code: 'char* a = new char[5]; cout << a[4 + one];', is: 'outOfBounds' },
  'copies a row without room for its end': {
    code: 'char* a = new char[5]; for (int i = 0; i < 6; i++) a[i] = "_____"[i];',
    is: 'outOfBounds',
  },
  'writes before a new array': { code: 'int* a = new int[5]; a[-one] = 0; delete[] a;', is: 'outOfBounds' },
  'reads past a local array': {
    code: 'int a[8] = {}; cout << a[7 + one];',
    is: 'outOfBounds',
    reason: /index 8,/,
  },
  'reads before a global array': { code: 'cout << STEPS[-one];', is: 'outOfBounds', reason: /index -1,/ },
  'reads past a row into the next': {
    code: 'char a[50][50] = {}; cout << cell(a, 49 + one);',
    is: 'outOfBounds',
    at: 'char cell(',
    reason: /index 50,/,
  },
  'overflows a local buffer': {
    code: 'char a[4]; strcpy(a, act.c_str());',
    is: 'outOfBounds',
    needsSanitizer: true,
  },
  'indexes past a vector': {
    code: 'vector<int> a(2); a.reserve(9); cout << a[1 + one];',
    is: 'outOfBounds',
    reason: /vector/,
  },
  'indexes past a string': {
    code: 'string a = "ab"; cout << a[2 + one];',
    is: 'outOfBounds',
    needsSanitizer: true,
  },
  'uses freed memory': { code: 'int* a = new int[2]; delete[] a; cout << a[0];', is: 'useAfterFree' },
  'frees twice': { code: 'int* a = new int[2]; delete[] a; delete[] a;', is: 'doubleFree' },
  'deletes an array without brackets': {
    code: 'char* a = new char[2]; delete a;',
    is: 'wrongDelete',
    reason: /needs delete\[\]/,
  },
  'deletes an array of strings without brackets': {
    code: 'string* a = new string[2]; delete a;',
    is: 'wrongDelete',
  },
  'deletes a local': { code: 'int a = 0, *b = &a; delete b;', is: 'wrongDelete' },
  'frees what new made': { code: 'free(new char[2]);', is: 'wrongDelete', needsSanitizer: true },
  'leaves the rows': { code: 'RobotGame game(false, true);', is: 'boardLeak', at: 'new char[' },
  'leaves the array of rows': { code: 'RobotGame game(true, false);', is: 'boardLeak', at: 'new char*[' },
  'frees the board': {
    code: 'RobotGame game(true, true); delete new RobotGame(true, true);',
    is: 'returned',
  },
  'never deletes the game': { code: 'new RobotGame(true, true);', is: 'leak' },
  'exits past a right destructor': { code: 'RobotGame game(true, true); exit(0);', is: 'leak' },
  'leaks what is not the board': { code: 'RobotGame game(true, true); game.name = new char[9];', is: 'leak' },
  'does what is odd but harmless': {
    code: 'ios::sync_with_stdio(false); kept.resize(99); int a[2], *end = &a[2], big = INT_MAX; big += one; char c[9] = "abc"; memcpy(c, c + one, 3); try { stoi("x"); } catch (exception&) {} cout << int(1e30 * one) << (one << (31 + one)) << end - a << act[act.size()];',
    is: 'returned',
  },
  pauses: { code: 'system("pause"); system("cls"); while (cin.get() != \'\\n\') {}', is: 'returned' },
  'ignores a missing result': { code: 'sign(0);', is: 'returned' },
  'uses a missing result': { code: 'cout << sign(0);', is: 'missingReturn', at: 'int sign(' },
  'follows a null pointer': { code: 'int* a = 0; *a = 1;', is: 'crash', reason: /null pointer/ },
  'converts a word': { code: 'cout << stoi(act);', is: 'crash', reason: /does not start with one/ },
  'asks for a letter that is not there': {
    code: 'cout << act.at(99);',
    is: 'crash',
    reason: /position that it does not have/,
  },
  'divides by zero': { code: 'cout << 7 / (one - 1);', is: 'crash', reason: /by zero/ },
  'recurs for ever': { code: 'deeper(one);', is: 'crash', at: 'int deeper(', reason: /stack ran out/ },
  'never ends': { code: 'while (one) {}', is: 'hang' },
  'eats memory': { code: 'for (;;) new char[1 << 24];', is: 'memory' },
  'maps memory behind the allocator': { code: 'MAP_AND_WAIT', is: 'memory', needsSanitizer: true },
  'prints an unset cell': { code: 'int* a = new int[2]; cout << a[1]; delete[] a;', is: 'returned' },
  'prints an unset local': { code: 'cout << unset();', is: 'returned' },
  'prints its process': { code: 'cout << getpid();', is: 'returned' },
};

const PROGRAM = `${['climits', 'cstdlib', 'cstring', 'fstream', 'iostream', 'string', 'vector', 'unistd.h'].map((name) => `#include <${name}>`).join('\n')}
#ifdef _WIN32
#define MAP_AND_WAIT
#else
#include <sys/mman.h>
#define MAP_AND_WAIT cout.flush(); memset(mmap(0, 400 << 20, 3, MAP_PRIVATE | MAP_ANON, -1, 0), 1, 400 << 20); pause();
#endif
using namespace std;
const int STEPS[8] = {};
vector<int> kept;
class RobotGame {
 public:
  RobotGame(bool rows, bool array) : freesRows(rows), freesArray(array) {
    m_pBoard = new char*[3];
    for (int i = 0; i < 3; i++) m_pBoard[i] = new char[4];
  }
  ~RobotGame() {
    for (int i = 0; i < 3; i++) { if (freesRows) delete[] m_pBoard[i]; m_pBoard[i] = 0; }
    if (freesArray) delete[] m_pBoard;
  }
  char* name;
 private:
  bool freesRows, freesArray;
  char** m_pBoard;
};
char cell(char board[][50], int column) { return board[1][column]; }
int sign(int number) { if (number > 0) return 1; }
int unset() { int never; return never + 0; }
int deeper(int depth) { return depth ? deeper(depth + 1) + 1 : 0; }
int main(int argc, char* argv[]) {
  int one = argc - 1;
  string act;
  ifstream in(argv[1]);
  getline(in, act);
  cout << "before ";
${Object.entries(ACTS)
  .map(([name, { code }]) => `  if (act == "${name}") { ${code} }`)
  .join('\n')}
}
`;

const caseOf = (input: string): Case => ({ name: input, categories: [], input });

async function prepare(project: Project, checks?: 'guards') {
  const made = await build(project);
  assert.ok('built' in made, made.failure?.output);
  const built = checks ? await compile(project, { ...made.built.recipe, checks }) : made.built;
  const program = builtProgram(project, built);
  // A case's input is no game here, so it has no expected output to measure by.
  const assignment = { ...project.assignment, expectedOutput: () => '' };
  return {
    project,
    checks: built.recipe.checks,
    run: (input: string, limit = TIME_LIMIT) =>
      runCase(program, assignment, project.workspace, caseOf(input), limit),
    inspector: inspectorFor({ ...project, assignment }, { ...made, built }, program, TIME_LIMIT),
  };
}

function checksEachAct(
  hasSanitizer: boolean,
  options: () => Promise<{ enclosure?: Enclosure; checks?: 'guards' }>,
) {
  let made: Awaited<ReturnType<typeof prepare>>;
  before(async () => {
    const { enclosure, checks } = await options();
    made = await prepare(await projectOf('robot', { 'main.cpp': PROGRAM }, { enclosure }), checks);
    assert.equal(made.checks, hasSanitizer ? 'sanitizer' : 'guards');
  });

  for (const [name, { is, reason, at, needsSanitizer }] of Object.entries(ACTS)) {
    if ((needsSanitizer && !hasSanitizer) || name.startsWith('prints')) continue;
    it(`${name}: ${is}`, async () => {
      const run = await made.run(name, is === 'hang' ? 1_000 : TIME_LIMIT);
      const seen = run.misuse?.tag ?? (run.hasLeak && run.ending === 'returned' ? 'leak' : run.ending);
      assert.equal(seen, is, run.stderr);
      // On a busy machine the judge may end a hanging program before it can end itself.
      if (is !== 'hang' || run.code === 1) assert.match(run.output, /^before /);
      assert.doesNotMatch(run.stdout + run.stderr, /gridworld|Sanitizer|runtime error|Assertion|pause/);
      if (!run.misuse && run.ending !== 'crash') return;
      const site = await made.inspector.locate(caseOf(name));
      assert.equal(site?.location.line, lineWith(PROGRAM, at ?? `"${name}"`));
      assert.match(site.reason!, reason ?? /^[A-Z].*\.$/);
    });
  }

  it('gives what was never set the same value in every run, and proves that a run depends on it', async () => {
    const fillsLocals = canFillVariables(made.project.compiler) || process.platform === 'linux';
    for (const name of ['prints an unset cell', ...(fillsLocals ? ['prints an unset local'] : [])]) {
      const run = await made.run(name);
      assert.equal((await made.run(name)).output, run.output);
      const unset = await made.inspector.findUnset(caseOf(name), run);
      assert.equal(unset?.withZeros.output, 'before 0');
      if (name.endsWith('local')) assert.equal(unset.location?.line, lineWith(PROGRAM, 'never;'));
    }
    assert.equal(
      await made.inspector.findUnset(caseOf('frees twice'), await made.run('frees twice')),
      undefined,
    );
  });
  return () => made;
}

describe('the checks on memory', () => {
  on('Linux or macOS').describe('with a sanitizer, of a program that', () => {
    const made = checksEachAct(true, async () => ({}));
    it('blames no variable for a run that changes by itself', async () => {
      const name = 'prints its process';
      assert.equal(await made().inspector.findUnset(caseOf(name), await made().run(name)), undefined);
    });
  });
  describe('without a sanitizer, of a program that', () =>
    void checksEachAct(false, async () => ({ checks: process.platform === 'win32' ? undefined : 'guards' })));
  on('Linux').describe(
    'in the sandbox, of a program that',
    () =>
      void checksEachAct(true, async () => ({ enclosure: await openSandbox((await findCompiler()).path) })),
  );
  on('Linux as root').describe(
    "in Gradescope's enclosure, of a program that",
    () => void checksEachAct(true, async () => ({ enclosure: unprivileged((await findCompiler()).path) })),
  );

  it('fail a robot with right output and no destructor, at the allocation, even if it is never deleted', async () => {
    const files = solution(
      'robot/plain',
      '~RobotGame()',
      'void unused()',
      'RobotGame game(rows, columns);',
      'RobotGame& game = *new RobotGame(rows, columns);',
    );
    const { failures } = await testSolution({ folder: folderOf(files), only: ['commands/handout'] });
    assert.deepEqual(
      failures.map(({ mistakes, location }) => [mistakes[0]?.id, location?.line]),
      [['rows-not-freed', lineWith(files['robot.cpp'], 'new char*[')]],
    );
  });

  it('keep what a stopped program had written to its file', async () => {
    const text = `#include <fstream>
void rabbit(std::string input, std::string output) {
  std::ofstream out(output.c_str());
  int cells[2] = {};
  out << "Step: 1";
  out << cells[input.size()];
}`;
    const run = await (await prepare(await projectOf('rabbit', { 'rabbit.cpp': text }))).run('');
    assert.deepEqual([run.misuse?.tag, run.ending, run.output], ['outOfBounds', 'crash', 'Step: 1']);
  });
});

describe("other systems' words for a misuse", () => {
  const ABORT = '\n@gridworld crash abort 0 401000\n';
  for (const written of [
    {
      stdout:
        "Board/usr/include/c++/11/bits/stl_vector.h:1045: T& std::vector<T>::operator[](size_type): Assertion '__n < this->size()' failed.\n",
      stderr: ABORT,
    },
    {
      stdout: 'Board',
      stderr: `C:/msys64/ucrt64/include/c++/15.1.0/bits/stl_vector.h:1263: T& std::vector<T>::operator[](size_type): Assertion '__n < this->size()' failed.\r\n${ABORT}`,
    },
  ]) {
    it(`are read and taken out: ${written.stderr.length > 40 ? 'GCC 15 on Windows' : 'GCC 11'}`, () => {
      const { records, stdout, stderr } = readRecords(written);
      assert.deepEqual([records[0].kind, stdout, stderr], ['outOfBounds', 'Board', '']);
    });
  }

  it("are given a line by Apple's symbolizer", () => {
    const said =
      'std::vector<int>::at(int) (in solution.exe) (vector:1434)\nRobotGame::play() (in solution.exe) (my game.cpp:12)\n';
    assert.deepEqual(
      readLines(said, '.', [sourceOf('lab/my game.cpp', '')]).map(({ line }) => line),
      [12],
    );
  });
});
