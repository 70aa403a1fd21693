import assert from 'node:assert/strict';
import { claimKind, readsAsProse } from '../../server/core/claim';
import { analyse } from '../../server/core/game';
import { gameOf, readFixture } from '../support/fixture';

const codes = (game) => game.problems.map(({ code }) => code);

describe('the kind of a file', () => {
  it('comes from the header, then the first entry, then the extension', () => {
    assert.equal(gameOf('MOVE 1\nROWS 3 COLS 3', {}, 'robot').kind, 'world');
    assert.equal(gameOf('hello\nROBOT 1 1 EAST\nFOX 1 1', {}, 'world').kind, 'robot');
    assert.equal(gameOf('hello', {}, 'robot').kind, 'robot');
  });

  it('is reported once where there is none', () => {
    assert.deepEqual(codes(gameOf('Dear diary,\nnothing happened.')), ['not-gridworld']);
    assert.deepEqual(codes(gameOf('R\0O\0W\0S\0', {}, 'world')), ['not-gridworld']);
    assert.match(gameOf('{\\rtf1\\ansi\nROWS 8\\\nCOLS 8}', {}, 'world').error.message, /plain text/);
  });

  it('gives an empty file one error', () => {
    assert.deepEqual(codes(gameOf('', {}, 'world')), ['illegal-size']);
    assert.deepEqual(codes(gameOf('', {}, 'robot')), ['map-header']);
  });

  for (const [tool, kind, text] of [
    [
      'Robot Framework',
      'robot',
      '*** Settings ***\r\nLibrary  Arm\r\n*** Keywords ***\r\nMap Drive\r\n    Move  1\r\n',
    ],
    ['Gazebo', 'world', '<?xml version="1.0"?>\n<sdf version="1.6"><world name="a"/></sdf>'],
    ['Tiled', 'world', '{\n  "maps": [],\n  "type": "world"\n}'],
  ] as const) {
    it(`leaves a ${tool} file with one note`, () => {
      const [note, ...others] = gameOf(text, {}, kind).problems;
      assert.deepEqual([note.severity, note.message.includes(tool), others], ['info', true, []]);
    });
  }
});

describe('claiming plain text', () => {
  for (const [kind, text] of [
    ['world', readFixture('handout.world')],
    ['world', readFixture('slow-finish.world')],
    ['world', 'ROWSRows 10 COLSCols 10 RABBIT 3 4 FOX 10 10 HOLE 1 10'],
    ['world', 'Test 1\n\nrows 3\ncols 3\n'],
    ['world', 'ROWS ten\nCOLS 3\nRABBIT 1 1\n'],
    ['robot', readFixture('handout.robot')],
    ['robot', 'INTERACTIVE_MAP 1 3\n_ G _\n'],
    ['robot', `MAP 1 1\nG\nROBOT 0 0 EAST\nJUMP\nHOP\nSKIP\nDANCE\nSING\n`],
    ['robot', 'MAP 2 3 __G D__ ROBOT 0 0 EAST MOVE 1 QUIT'],
    ['robot', '..G\nD..\nROBOT 0 0 NORTH-EAST'],
    [undefined, ''],
    [undefined, 'Rows 3'],
    [undefined, 'Map 1 2'],
    [undefined, 'Map of the campus\nThe library is north.'],
    [undefined, 'Rows 3 and 4 are wrong.\nCols 2 too.'],
    [undefined, 'Move 1\nPickup\nQuit'],
    [undefined, `${'A line of the handout.\n'.repeat(8)}${readFixture('handout.robot')}`],
    [undefined, 'Try this:\nROWS 3\nCOLS 3\nand then\nsee what\nit does,\nplease.'],
  ]) {
    it(`takes ${JSON.stringify(text.slice(0, 30))} for ${kind ?? 'prose'}`, () =>
      assert.equal(claimKind(text), kind));
  }
});

describe('a claimed document', () => {
  for (const [isProse, text] of [
    [true, 'Milk\nEggs 12\nBread'],
    [true, 'Map of the shop\napples\npears'],
    [false, ''],
    [false, 'RO'],
    [false, 'ROWS\nCOLS 5\nwolf'],
    [false, `ROWS 5 COLS 5\n${'a note\n'.repeat(9)}`],
  ] as const) {
    it(`${isProse ? 'is let go' : 'stays a game'} as ${JSON.stringify(text.slice(0, 30))}`, () =>
      assert.equal(readsAsProse(text), isProse));
  }
});

describe('limits', () => {
  const robot = 'MAP 1 1\n_\nROBOT 0 0 EAST\n';

  it('takes 200,000 commands, and refuses one more', () => {
    assert.equal(analyse(robot + 'MOVE 0\n'.repeat(200_000)).replay.lastStep, 200_000);
    assert.match(analyse(robot + 'MOVE 0\n'.repeat(200_001)).error.message, /200,000/);
  });

  it('takes a map of 1,000 × 1,000, and refuses a larger one', () => {
    const map = (header, rows, columns) =>
      analyse(`MAP ${header}\n${`${'G'.repeat(columns)}\n`.repeat(rows)}ROBOT 0 0 EAST\nQUIT`);
    assert.deepEqual(codes(map('1000 1000', 1000, 1000)), []);
    for (const game of [
      map('1001 2', 1001, 2),
      map('2 1001', 2, 1001),
      map('2 2', 2, 1001),
      map('2 2', 1001, 2),
    ]) {
      assert.deepEqual(codes(game), ['over-limit']);
    }
  });

  it('refuses more than 8 MB', () =>
    assert.match(analyse(robot.padEnd(8 * 2 ** 20 + 1)).error.message, /8 MB/));

  it('lists 200 problems, errors first, and counts the rest', () => {
    const { problems } = analyse(`ROWS 3 COLS 3\n${'BUSH 9 9\n'.repeat(300)}RABBIT 9 9 HOLE 1 1 FOX 2 2`);
    assert.deepEqual([problems.length, problems[0].code], [201, 'rabbit-off-board']);
    assert.equal(problems[200].message, '101 more problems are not shown.');
  });
});
