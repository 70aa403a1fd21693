import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { fixAll } from '../../server/core/fix-all';
import { format } from '../../server/core/format';
import { gameOf, run } from '../support/fixture';
import { damagedFiles, misspeltFiles, runs } from '../support/property';

const WORLD = 'ROWS 9\nCOLS 9\nRABBIT 1 1\nHOLE 1 9\nFOX 9 1\n';
const MAP = 'MAP 2 3\n__G\nD__\nROBOT 0 1 EAST\n';
const fixed = (text) => fixAll(gameOf(text));

describe('Fix all', () => {
  for (const text of [
    ...['FOX 0 8', 'BOX 2 8', 'FOX ３ ４', 'FOX 5', 'HOLE 3 3', 'BUSH 1 1', '7', '# mine'].map(
      (line) => `${WORLD}${line}\n`,
    ),
    ...['ROTATE 30', 'quite a long way', 'MOVE \uFFFD1', 'MOVE 1.5', 'MOVE 1 PICKUP', 'MOVE1'].map(
      (line) => `${MAP}${line}\nQUIT\n`,
    ),
    `My test\n${WORLD}`,
    WORLD.replace('ROWS 9', 'ROWS 60'),
    WORLD.replace('ROWS', 'ROW'),
    WORLD.replace('RABBIT 1 1', 'RABBIT 0 1'),
    WORLD.replace('RABBIT', '; RABBIT'),
    WORLD.replace('HOLE 1 9\n', ''),
    'MAP 2 4\n#__D\n_G__\nROBOT 0 0 EAST\nQUIT\n',
    'MAP 1 2\n__G\nROBOT 0 0 EAST\nQUIT\n',
    'MAP 2 3\n_X_\n__G.\nROBOT 0 0 NE\nQUIT\n',
    'MAP 1 3\n..G\n---\nROBOT 0 0 EAST\nQUIT\n',
    `${WORLD.replace('COLS 9\n', '')}COLS 8\nCOLS 9\n`,
    WORLD.replace('FOX 9 1', 'FOX2: 6'),
    'X_G\n__G\nROBOT 0 0 EAST\nQUIT\n',
  ]) {
    it(`guesses nothing in ${JSON.stringify(text.replace(WORLD, '…').replace(MAP, '…'))}`, () =>
      assert.equal(fixed(text), text));
  }

  for (const [before, after] of [
    [
      'ROWSRows 9 COLS 9 RABBIT(1,1) HOLE 1,9 FOX [9][1] # mine',
      'ROWS 9 COLS 9 RABBIT 1 1 HOLE 1 9 FOX 9 1 # mine',
    ],
    ['COLS 9\nROWS=9\nRABBIT １ １\nHOLE,1,9\nFOX٩ ١ // far\n', WORLD.replace('9 1', '9 1 // far')],
    [
      'MAP 2 3\n_ _ G\nD _ _\nROBOT 0,1 South West\nMOVE \u22121',
      MAP.replace('EAST', 'SOUTHWEST') + 'MOVE -1\nQUIT',
    ],
    ['MAP 2 3 __G D__ ROBOT 0 1 EAST MOVE 1 JUMP 4 QUIT', `${MAP}MOVE 1\nJUMP 4\nQUIT`],
    ['MAP 2 3 . . G D . . ROBOT 0 1 EAST QUIT', `${MAP}QUIT`],
    ['MAP 2 3__GD__ROBOT 0 1 EASTMOVE 1PICKUPQUIT', `${MAP}MOVE 1\nPICKUP\nQUIT`],
    ['ROWS 9COLS 9RABBIT 1 1HOLE 1 9FOX 9 1', 'ROWS 9 COLS 9 RABBIT 1 1 HOLE 1 9 FOX 9 1'],
    ['..G\nD..\nROBOT 0 1 EAST\nQUIT', `${MAP}QUIT`],
    ['ＭＡＰ　２　３\n＿＿Ｇ\nＤ＿＿\nROBOT ０ １ EAST\nMOVE －１\nQUIT', `${MAP}MOVE -1\nQUIT`],
  ]) {
    it(`mends ${JSON.stringify(before)}`, () => assert.equal(fixed(before), after));
  }

  it('mends every problem, however many there are', function () {
    this.timeout(0);
    assert.equal(
      fixed(`${MAP}${'MOVE \u22120\n'.repeat(60_000)}QUIT`),
      `${MAP}${'MOVE -0\n'.repeat(60_000)}QUIT`,
    );
  });
});

describe('Fix all and Format, on any damaged file', function () {
  this.timeout(0);

  /** What the writer typed: each word and number, and each row's cells. */
  const typed = (text) =>
    [
      ...text
        .normalize('NFKC')
        .toUpperCase()
        .replace(/(ROWS|COLS)\1/g, '$1')
        .replace(/(NORTH|SOUTH)_/g, '$1')
        .matchAll(/\p{L}|[_#/]|[1-9]\d*/gu),
    ].map(([part]) => part);

  function assertNothingIsGone(before, after) {
    const left = typed(after);
    for (const part of typed(before))
      assert.notDeepEqual(left.splice(left.indexOf(part) >>> 0, 1), [], `${part} is gone`);
  }

  for (const [name, mend] of Object.entries({ 'Fix all': fixAll, Format: format })) {
    it(`${name} keeps the game and all that was typed, and has nothing to add the second time`, async () => {
      let changed = 0;
      const { numRuns, seed } = runs(2000);
      await fc.assert(
        fc.property(
          fc.oneof(
            damagedFiles,
            misspeltFiles.map(({ misspelt }) => misspelt),
          ),
          (text) => {
            const game = gameOf(` ${text}`);
            const mended = mend(game);
            if (mended.trim() !== game.text.trim()) changed++;
            assertNothingIsGone(game.text, mended);
            assert.equal(mend(gameOf(` ${mended}`)).trim(), mended.trim());
            const lacksQuit = game.problemCounts.has('quit-missing') && mend === fixAll;
            if (!game.error)
              assert.equal(run(` ${mended}`), run(` ${lacksQuit ? `${game.text}\nQUIT` : game.text}`));
          },
        ),
        { numRuns, seed },
      );
      assert.ok(changed > numRuns / 4, `only ${changed} files were changed`);
    });
  }

  it('Fix all takes a file that is only misspelt back to its game, without a warning on its spelling', () =>
    fc.assert(
      fc.property(misspeltFiles, ({ clean, misspelt }) => {
        const codes = (text) => gameOf(text).problems.map(({ code }) => code);
        assert.equal(run(fixed(misspelt)), run(clean));
        assert.deepEqual(codes(fixed(misspelt)), codes(clean));
      }),
      runs(1000),
    ));
});
