import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { build, type Project } from '../../server/judge/cpp/build';
import { identify } from '../../server/judge/cpp/compiler';
import { selectionNotes } from '../../server/judge/cpp/selection-notes';
import { withIncludes } from '../../server/judge/cpp/sources';
import { chooseUnits } from '../../server/judge/cpp/units';
import { builtProgram } from '../../server/judge/run/program';
import { runCase } from '../../server/judge/run/run';
import { on } from '../support/systems';
import { briefly, lineWith, projectOf } from './support/projects';
import type { Files } from './support/solutions';

async function buildAndRun(project: Project, stdin?: string) {
  const made = await build(project);
  assert.ok('built' in made, made.failure?.output);
  assert.notEqual(made.built.recipe.checks, 'none');
  const assignment = { ...project.assignment, expectedOutput: () => '' };
  const test = { name: '', categories: [], input: 'MAP 5 4', stdin };
  const run = await runCase(builtProgram(project, made.built), assignment, project.workspace, test, 30_000);
  assert.deepEqual([run.ending, run.stderr], ['returned', '']);
  return { ...made, output: run.output };
}

/** What the lines of these files ask for, each with a comment such as `// missing-header`. */
const marked = (files: Files) =>
  Object.entries(files).flatMap(([path, text]) =>
    text.split('\n').flatMap((line, index) => {
      const id = /\/\/ ([a-z-]+)$/.exec(line)?.[1];
      return id ? `${basename(path)}:${index + 1} ${id}` : [];
    }),
  );
const sorted = (lines: string[]) => [...new Set(lines)].sort();

describe('building', () => {
  it('forgives a Visual Studio project, skips its pauses, and notes each line', async () => {
    const files = {
      'Header Files/RobotGame.h': `#pragma once
#include <IOStream> // include-spelling
class RobotGame {
 public:
  RobotGame::RobotGame(); // qualified-member
  void RobotGame::greet(char* name); // qualified-member
};`,
      'Source Files/RobotGame.cpp': `#include "stdafx.h" // precompiled-header
#include "..\\Header Files\\robotgame.h" // include-spelling
RobotGame::RobotGame() {}
void RobotGame::greet(char* name) {
  std::cout << std::setw(4) << name; // missing-header
  std::istringstream words("a b"); // missing-header
}`,
      'Source Files/Lab.cpp': `#include <Windows.h> // windows-header
#include <conio.h> // windows-header
#include <tchar.h> // windows-header
#include <cstdio>
#include <cstdlib>
#include <RobotGame.h> // include-folder
#ifdef _WIN32
#include <direct.h>
#endif
void _tmain(int argc, // main-signature
            _TCHAR* argv[]) { // windows-name
  if (argc < 2) return;
  RobotGame().greet("Bo");
  system("cls"); // windows-command
  Sleep(600000); // windows-name
  while (!_kbhit()) {} // windows-name
  _getch(); // windows-name
  char word[9], typed[9];
  int rows;
  FILE* file;
  fopen_s(&file, argv[1], "r"); // windows-name
  fscanf_s(file, "%s %d", word, 9u, &rows); // windows-name
  std::cin >> typed;
  strcat_s(word, 9, "S"); // windows-name
  std::cout << word << rows << typed << _strcmpi(word, "maps"); // windows-name
  system("PAUSE"); // windows-command
  std::cin.get();
}`,
    };
    const { output, notes } = await buildAndRun(await projectOf('robot', files), 'quit\n');
    assert.equal(output, '  BoMAPS5quit0');
    assert.deepEqual(sorted(briefly(notes)), sorted(marked(files)));
    assert.match(
      notes!.map(({ message }) => message).join(),
      /Add #include <iomanip>.*Add #include <sstream>/,
    );
  });

  on('Linux').it('forgives names and conversions that only Microsoft allows', async () => {
    const text = `#include <algorithm>
#include <cmath>
#include <cstring>
#include <iostream>
#include <string>
#include <windows.h> // windows-header
using namespace std;
int index = 2; // name-taken
char* strupr(char* own) { return own; }
struct RobotGame {
  static const int MOST = 7; // not-standard
};
int main() {
  string name = "x";
  transform(name.begin(), name.end(), name.begin(), toupper);
  cout << name << std::min(RobotGame::MOST, 9) << std::fmodf(5, 3);
  char word[] = "ab", copy[9];
  strcpy_s(copy, strupr(word)); // windows-name
  cout << max(index, 2.5) << copy; // windows-name
  try {
    throw exception("thrown"); // not-standard
  } catch (exception& error) { cout << error.what(); }
}`;
    const { output, notes } = await buildAndRun(await projectOf('robot', { 'main.cpp': text }));
    assert.equal(output, 'X722.5abthrown');
    // Which of the library's other lines need a note depends on the library.
    for (const line of marked({ 'main.cpp': text })) assert.ok(briefly(notes).includes(line), line);
  });

  it('lets a reference take a temporary, where the compiler says enough', async function () {
    const text = `#include <iostream>
#include <string>
void show(int times, std::string& RobotGame) { std::cout << RobotGame << times; }
int main() {
  show(1, std::string("abc").substr(1, 2)); // not-standard
}`;
    const project = await projectOf('robot', { 'main.cpp': text });
    if (project.compiler.family !== 'gcc') return this.skip();
    const { output, notes } = await buildAndRun(project);
    assert.deepEqual([output, briefly(notes)], ['bc1', marked({ 'main.cpp': text })]);
  });

  it('keeps a name that a forgotten header would take, and plays a for each', async () => {
    const text = `#include <iostream>
using namespace std;
struct RobotGame {};
int accumulate = 0; // name-taken
int main() {
  int cells[2];
  iota(cells, cells + 2, 3); // missing-header
  for each (int cell in cells) accumulate += cell; // not-standard
  cout << accumulate;
}`;
    const { output, notes } = await buildAndRun(await projectOf('robot', { 'main.cpp': text }));
    assert.deepEqual([output, briefly(notes)], ['7', marked({ 'main.cpp': text })]);
  });

  it('shows only the errors that are left, and none that no compiler forgives is hidden', async () => {
    const text = `#include <conio.h>
class RobotGame { char** m_pBoard; ~RobotGame() { oops(); } };
void main() {
  char cell = "G";
  strlen("a");
  count = 1;
}`;
    const { failure } = await build(await projectOf('robot', { 'main.cpp': text }));
    assert.deepEqual(
      failure?.errors.map(({ location }) => location?.line),
      [2, 4, 6],
    );
    assert.doesNotMatch(failure.output, /gridworld|mark_board/);
  });

  it('gives the warnings that point at mistakes, and no others', async () => {
    const text = `#include <string>
int sign(int number) {
  if (number > 0) return 1;
} // missing-return
void rabbit(std::string input, std::string output) {
  int unused, total, step = 0;
  if (step = 1) step++; // assignment-in-condition
  step += total; // unset-variable
  if (step > 2); // stray-semicolon
  for (int i = 0; i < 2; i++); // stray-semicolon
  {
    step++;
  }
  step == 3; // no-effect
  for (int i = 0; i < input.size(); i++) step++;
}
int main() { rabbit("a", "b"); }`;
    const { warnings } = await build(await projectOf('rabbit', { 'rabbit.cpp': text }));
    assert.deepEqual(sorted(briefly(warnings)), sorted(marked({ 'rabbit.cpp': text })));
    assert.match(warnings!.find(({ id }) => id === 'unset-variable')!.message, /^total may be read/);
  });

  const HEADER = '#include <string>\n\nvoid rabbit(std::string input, std::string output);';
  for (const [name, text, place, words] of [
    [
      'rabbit() with no body',
      '#include "rabbit.h"\nint main() { rabbit("a", "b"); }',
      'rabbit.h:3',
      /declared but never defined/,
    ],
    [
      'rabbit() with other parameters',
      '#include "rabbit.h"\nvoid rabbit(char* a, char* b) {}',
      'rabbit.cpp:2',
      /must both be void rabbit/,
    ],
    [
      'a helper with no body',
      '#include "rabbit.h"\nvoid load(); void rabbit(std::string, std::string) { load(); }',
      'rabbit.cpp:2',
      /^load\(\) is used/,
    ],
  ] as const) {
    it(`puts the linker's error on its line: ${name}`, async () => {
      const { failure } = await build(await projectOf('rabbit', { 'rabbit.h': HEADER, 'rabbit.cpp': text }));
      const [{ message, location }, ...others] = failure!.errors;
      assert.deepEqual([`${basename(location!.file)}:${location!.line}`, others], [place, []]);
      assert.match(message, words);
      assert.doesNotMatch(failure!.output, /gridworld|students_main/);
    });
  }

  it("knows each system's compiler by what it says of itself", () => {
    assert.deepEqual(
      [
        'g++.exe (MinGW-W64 x86_64-ucrt-posix-seh, built by Someone, r2) 14.2.0',
        'x86_64-w64-mingw32-g++ (GCC) 12-win32',
        'Apple clang version 16.0.0 (clang-1600.0.26.6)',
      ].map((said) => Object.values(identify(said)).join(' ')),
      ['gcc 14', 'gcc 12', 'clang 16'],
    );
  });
});

describe('the files that are tested', () => {
  const body = (header: string, word: string) =>
    `#include "${header}"\nvoid RobotGame::play() { std::puts("${word}"); }\nvoid RobotGame::pickup() {}`;
  const CLASS = '#pragma once\n#include <cstdio>\nclass RobotGame { public: void play(); void pickup(); };';
  const FOLDER = {
    'main.cpp':
      '#include "RobotGame.h"\nint twice(int);\nint main() { RobotGame().play(); return twice(0); }',
    'RobotGame.h': CLASS,
    'RobotGame.cpp': body('RobotGame.h', 'first'),
    'RobotGame v2.cpp': body('RobotGame.h', 'second'),
    'RobotGame v3.h': `${CLASS}\n#define THIRD "third"`,
    'RobotGame v3.cpp': body('RobotGame v3.h', 'third'),
    'RobotGame broken.cpp': body('RobotGame.h', 'broken').replace('; }', '; oops'),
    'helpers.cpp': 'int twice(int number) { return 2 * number; }',
    'helpers - Copy.cpp': 'int twice(int number) { return number + number; }',
    'lab1.cpp': 'int twice(int) { return 0; }\nint main() {}',
    'notes.cpp': 'not C++ at all {{{',
    'binary.cpp': '\x7fELF\0\x01\0',
    'huge.cpp': '//'.repeat(5 * 2 ** 20),
  };

  for (const [chosen, files, ids] of [
    [undefined, 'main.cpp RobotGame.cpp helpers.cpp RobotGame.h', 'several-copies'],
    ['RobotGame v2.cpp', 'main.cpp RobotGame v2.cpp helpers.cpp RobotGame.h', 'several-copies'],
    [
      'RobotGame v3.cpp',
      'main.cpp RobotGame v3.cpp helpers.cpp RobotGame v3.h',
      'copy-tested several-copies',
    ],
    ['RobotGame v3.h', 'main.cpp RobotGame v3.cpp helpers.cpp RobotGame v3.h', 'copy-tested several-copies'],
    ['helpers - Copy.cpp', 'main.cpp helpers - Copy.cpp RobotGame.cpp RobotGame.h', 'several-copies'],
    ...['lab1.cpp', 'notes.cpp', 'binary.cpp', 'huge.cpp'].map((name) => [
      name,
      'main.cpp RobotGame.cpp helpers.cpp RobotGame.h',
      'file-not-tested several-copies',
    ]),
  ]) {
    it(`with ${chosen ?? 'no file'} in sight`, async () => {
      const project = await projectOf('robot', FOLDER, { chosen });
      const selection = chooseUnits(project.assignment, project.sources, project.chosen);
      const notes = selectionNotes(project, selection);
      assert.equal(
        withIncludes(selection.units)
          .map(({ path }) => path)
          .join(' '),
        files,
      );
      assert.equal(sorted(notes.map(({ id }) => id)).join(' '), ids);
      if (ids!.startsWith('file'))
        assert.match(notes[0].message, /not tested: .*main.cpp, RobotGame.cpp and helpers.cpp/);
    });
  }

  it('are the ones that run', async () => {
    const { output } = await buildAndRun(await projectOf('robot', FOLDER, { chosen: 'RobotGame v3.h' }));
    assert.equal(output.trim(), 'third');
  });

  it('give their errors, though another copy would pass', async () => {
    const chosen = 'RobotGame broken.cpp';
    const { failure } = await build(await projectOf('robot', FOLDER, { chosen }));
    const location = failure?.errors[0].location;
    assert.deepEqual([basename(location!.file), location!.line], [chosen, lineWith(FOLDER[chosen], 'oops')]);
  });

  it('are all those of a program whose files share constants, private helpers and prototypes', async () => {
    const shared = 'const int ROWS = 50, COLUMNS = 50;\nstatic bool isFree() { return true; }\n';
    const files = {
      'rabbit.h': 'void rabbit(int, int);\nvoid load();\nvoid show();',
      'board.h': 'void load();\nvoid show();',
      'rabbit.cpp': `#include "rabbit.h"\n${shared}void rabbit(int, int) {}`,
      'load.cpp': `#include "board.h"\n${shared}void load() {}`,
      'show.cpp': `#include "board.h"\n${shared}void show() {}`,
    };
    const { assignment, sources, chosen } = await projectOf('rabbit', files, { chosen: 'rabbit.cpp' });
    const { units, standIns } = chooseUnits(assignment, sources, chosen);
    assert.deepEqual([units.map(({ path }) => path), standIns], [['rabbit.cpp', 'load.cpp', 'show.cpp'], []]);
  });

  it('include one that only the linker shows to be needed', async () => {
    const { units } = await buildAndRun(
      await projectOf('robot', {
        'main.cpp':
          "struct RobotGame {};\nint of(char);\nint of(int) { return 0; }\nint main() { return of('a'); }",
        'letters.cpp': 'int of(char) { return 0; }\nint other() { return 0; }\nint third() { return 0; }',
      }),
    );
    assert.equal(units.length, 2);
  });
});
