import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { solutionOf, solutionsAmong } from '../../server/requirements';
import { checkRequirements } from '../../server/requirements/node';
import { root } from '../support/fixture';
import { runs } from '../support/property';
import { filesIn, filesOf, squigglesIn } from './check';

const ASSIGNMENTS = ['rabbit', 'robot'] as const;

describe('the requirements on whole programs', function () {
  this.timeout(0);

  for (const assignment of ASSIGNMENTS) {
    const folders = readdirSync(join(root, 'test/solutions', assignment), { withFileTypes: true });
    for (const { name } of folders.filter((one) => one.isDirectory() && !one.name.includes('unfinished'))) {
      it(`finds nothing broken in ${assignment}/${name}`, async () => {
        const solutions = solutionsAmong(filesIn(`test/solutions/${assignment}/${name}`));
        assert.deepEqual(
          solutions.map((one) => one.assignment),
          [assignment],
        );
        const requirements = await checkRequirements(assignment, solutions[0].files);
        const allowed = name === 'plain' ? ['met'] : ['met', 'unsure'];
        assert.deepEqual(
          requirements.filter(({ status }) => !allowed.includes(status)),
          [],
        );
      });
    }

    it(`squiggles nothing in a ${assignment} that is cut off at any character`, async () => {
      const files = filesIn(`test/solutions/${assignment}/plain`);
      for (const cut of files) {
        for (let length = 0; length <= cut.text.length; length++) {
          const typed = files.map((file) =>
            file === cut ? { ...cut, text: cut.text.slice(0, length) } : file,
          );
          assert.deepEqual(
            await squigglesIn(assignment, typed),
            [],
            `${cut.path} after ${length} characters`,
          );
        }
      }
    });

    it(`squiggles nothing in a ${assignment} for a slip of the punctuation`, async () => {
      const files = filesIn(`test/solutions/${assignment}/other`);
      const marks = fc.constantFrom('{', '}', '(', ')', '"', '/*', '\n#if ', '\n#endif\n', '= ', 'é😀');
      const staysClean = fc.property(fc.nat(files.length - 1), fc.nat(), marks, async (index, seed, mark) => {
        const { path, text } = files[index];
        const ends = [...text.matchAll(/$/gm)];
        const at = ends[seed % ends.length].index;
        const slipped = files.with(index, { path, text: text.slice(0, at) + mark + text.slice(at) });
        assert.deepEqual(await squigglesIn(assignment, slipped), []);
      });
      await fc.assert(staysClean, runs(200));
    });

    it(`lists the ${assignment}'s in the manual`, async () => {
      const manual = readFileSync(join(root, 'docs/requirements.md'), 'utf8');
      const requirements = await checkRequirements(assignment, []);
      assert.deepEqual(
        requirements.filter(({ id }) => !manual.includes(`\`${id}\``)),
        [],
      );
    });
  }

  it('squiggles nothing in the example', async () =>
    assert.deepEqual(await squigglesIn('rabbit', filesIn('examples/corridor')), []));

  it('gives the place, and what to do instead', async () => {
    const files = filesOf({ 'src/a.cpp': '#define N 1\r\n/* é😀 */ const int A = N; int steps;' });
    assert.deepEqual(
      (await checkRequirements('rabbit', files)).find(({ id }) => id === 'no-globals'),
      {
        id: 'no-globals',
        status: 'broken',
        title: 'No global variables',
        message:
          'You may not use global variables, and steps is one. Declare it in a function and pass it as a parameter, or make it const if it never changes.',
        location: { file: 'src/a.cpp', line: 2, column: 32 },
      },
    );
  });

  for (const [name, text] of Object.entries({
    'deep nesting': `void f() { int a = ${'('.repeat(20_000)}1${')'.repeat(20_000)}; }`,
    'deep blocks': `void f() ${'{ if (a) '.repeat(10_000)}{}${'}'.repeat(10_000)}`,
    'a long chain': `void f() { cout${' << 1'.repeat(20_000)}; }`,
    'macros that multiply': `${[...'ABCDEFGH'].map((name, index) => `#define ${name} ${`${'BCDEFGHx'[index]} `.repeat(50)}\n`).join('')}void f() { A; }`,
    'a file that includes itself': '#include "a.cpp"',
    'a very long file': 'int global;\n'.repeat(100_000),
  })) {
    it(`accuses nothing in ${name}`, async () =>
      assert.deepEqual(await squigglesIn('rabbit', filesOf({ 'a.cpp': text })), []));
  }
});

describe("a file's solution", () => {
  const ENTRY = 'void rabbit(string a, string b)';
  const FOLDER = filesOf({
    'rabbit.h': `${ENTRY};`,
    'rabbit.cpp': `#include "pch.h"\n#include "Rabbit.h"\n#include "moves.h"\n${ENTRY} {}`,
    'rabbit old.cpp': `#include "rabbit.h"\n${ENTRY} {}`,
    'load.cpp': '#include "rabbit.h"',
    'moves.h': '',
    'steps.cpp': '#include "moves.h"',
    'pch.h': '',
    'lab1.cpp': '#include "moves.h"\nint main() {}',
    'sort.cpp': `#include "pch.h"\n// ${ENTRY}`,
  });
  const pathsOf = (solution) => solution?.files.map(({ path }) => path).sort();
  const MEMBERS = ['load.cpp', 'moves.h', 'pch.h', 'rabbit.cpp', 'rabbit.h', 'steps.cpp'];

  it('has its helpers, but no old copy or other exercise', () => {
    assert.deepEqual(solutionsAmong(FOLDER).map(pathsOf), [MEMBERS]);
    for (const file of FOLDER.filter(({ path }) => path !== 'rabbit old.cpp'))
      assert.deepEqual(
        pathsOf(solutionOf(file, FOLDER)),
        MEMBERS.includes(file.path) ? MEMBERS : undefined,
        file.path,
      );
  });

  for (const texts of [
    { 'main.cpp': '#include "rabbit.h"\nRabbit* pet;', 'rabbit.h': 'class Rabbit : public Animal {};' },
    { 'rabbit.cpp': 'int calls; int rabbit(int n) { return rabbit(n - 1) + rabbit(n - 2); }' },
    { 'robot.cpp': 'class Robot { int moveRobot(); }; // unlike class RobotGame' },
  ]) {
    it(`is none for ${JSON.stringify(texts)}`, () => assert.deepEqual(solutionsAmong(filesOf(texts)), []));
  }
});
