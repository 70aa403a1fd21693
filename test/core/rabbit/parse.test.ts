import assert from 'node:assert/strict';
import { checkProblems as check, gameOf, run } from '../../support/fixture';

const SIZE = 'ROWS 5 COLS 5';
const ACTORS = 'RABBIT 1 1 HOLE 1 2 FOX 5 5';

describe('a world file', () => {
  for (const [text, message] of [
    [`ROWS 51 COLS 5 RABBIT 0 0`, 'Row or Column in input file was illegal.'],
    [`${SIZE} RABBIT 6 1 HOLE 0 0`, 'Rabbit was placed off of board during loading.'],
    [`${SIZE} BUSH 1 1 ${ACTORS}`, 'Board was not empty where rabbit was placed.'],
    [`${SIZE} HOLE 1 0 RABBIT 6 1`, 'Hole was placed off of board during loading.'],
    [`${SIZE} FOX 1 2 ${ACTORS}`, 'Board was not empty where hole was placed.'],
    [SIZE, 'Rabbit was missing from input file.'],
    [`${SIZE} RABBIT 1 1`, 'Hole was missing from input file.'],
    [`${SIZE} RABBIT 1 1 HOLE 1 2 FOX 9 9`, 'No fox was in input file.'],
  ]) {
    it(`prints only "${message}"`, () => assert.equal(run(text), `ERROR: ${message}\n`));
  }

  it('gives each error its cause', () => {
    const cause = (text) => gameOf(text).error.cause;
    assert.deepEqual(cause('ROWS 51 COLS 5'), { start: 5, end: 7, message: '51 is more than 50' });
    assert.deepEqual(cause(`${SIZE} BUSH 1 1 ${ACTORS}`), {
      start: 14,
      end: 22,
      message: 'BUSH 1 1 already took this cell',
    });
  });

  for (const [line, marks] of [
    ['ROWS 0', '     ^'],
    ['ROWS -3', '     ^^'],
    ['ROWS ten', '     ^^^'],
    ['ROWS 5.5', '     ^^^'],
    ['ROWS', '^^^^'],
    ['ROW 10', '^^^'],
    ['RWOS 10', '^^^^'],
    ['ROWS10', '^^^^^^'],
    ['ROWS: 10', '^^^^^'],
    ['ROWS = 10', '     ^'],
  ]) {
    it(`blames one token of "${line}"`, () => check(`${line}\n${marks} illegal-size\nCOLS 5\n${ACTORS}`));
  }

  it('reports a header out of order once', () => {
    check(`COLS 5\n^^^^ illegal-size\nROWS 5\n${ACTORS}`);
    check(`${ACTORS}\n^^^^^^ illegal-size\n${SIZE}`);
  });

  it('does not blame the actors for an illegal size', () =>
    check(`ROWS 60\n     ^^ illegal-size\nCOLS 5 RABBIT 55 1 HOLE 9 1 FOX 60 1`));

  it('shows every error, and calls no misplaced actor missing', () =>
    check(`
      ROWS 5 COLS 5
      RABBIT 1 6
               ^ rabbit-off-board
      FOX 2 2
      HOLE 2 2
           ^^^ hole-cell-taken
      HOLE x 1
           ^ hole-off-board
    `));

  it('warns of what it skips', () =>
    check(`
      ${SIZE} ${ACTORS}
      FOX 5
      ^^^^^ entry-malformed
      BUSH 6 1
           ^ entry-off-board
      BUSH 1 1
           ^^^ entry-cell-taken
      RABBIT 3 3
      ^^^^^^^^^^ second-entry
      ROWS 9
      ^^^^^^ second-entry
      WOLF 2 2
      ^^^^ unknown-word
      BUSH 4 4 4
               ^ stray-number
    `));

  it('warns of each lenient form', () =>
    check(`
      Rows and foxes
      ^^^^^^^^^^^^^^ title
      ROWSRows 5 COLS 5 # small
      ^^^^^^^^ doubled-keyword
                        ^^^^^^^ remark
      RABBIT 1,1 HOLE 1 2 FOX 5 5
              ^ comma
    `));

  for (const fox of ['FOX (4,4)', 'FOX ( 4 , 4 )', 'FOX(4 4)', 'FOX [4][4]', 'FOX {4, 4}', 'FOX\n<4,4>']) {
    it(`reads ${JSON.stringify(fox)}, with one warning`, () => {
      const text = `${SIZE} ${fox} ${ACTORS}`;
      assert.equal(run(text), run(`${SIZE} FOX 4 4 ${ACTORS}`));
      assert.deepEqual(
        gameOf(text).problems.map(({ code }) => code),
        ['brackets'],
      );
    });
  }

  it('takes no word of a note for an entry', () =>
    check(`
      ${SIZE}
      RABBIT 1 1 (the rabbit starts next to the hole)
                 ^^^^ unknown-word
      HOLE 1 2 FOX 5 5
    `));

  it('ends at a Ctrl-Z byte as at a line break', () => check(`${SIZE} ${ACTORS}\x1a`));

  it('names full-width digits as the cause of a skipped entry', () => {
    const [{ message }] = gameOf(`${SIZE} ${ACTORS} FOX ３ ４`).problems;
    assert.equal(
      message,
      'This FOX is skipped: "３" (typed in full-width characters) is not a whole number.',
    );
  });

  it('takes no keyword for a missing number', () => {
    assert.equal(run(`${SIZE} FOX 5 ${ACTORS}`), run(`${SIZE} ${ACTORS}`));
  });

  it('places 25 foxes, not counting skipped ones', () => {
    const foxes = Array.from({ length: 26 }, (_, index) => `FOX 9 ${index + 1}`);
    const game = gameOf(`ROWS 9 COLS 30 RABBIT 1 1 HOLE 1 2 FOX 0 0 ${foxes.join(' ')}`);
    assert.equal(game.replay.actorCount, 26);
    assert.deepEqual(
      game.problems.map(({ code }) => code),
      ['entry-off-board', 'too-many-foxes'],
    );
  });
});
