import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { cellIndex } from '../../../server/core/board';
import { analyse } from '../../../server/core/game';
import { drawOnWorld } from '../../../server/core/rabbit/draw';
import { pictureOf } from '../../../server/core/rabbit/world';
import { applyEdits } from '../../../server/core/text';
import { runs } from '../../support/property';

const at = (row, column) => ({ row, column });
const paint = (item, ...cells) => ({ kind: 'paint', item, cells });
const erase = (...cells) => ({ kind: 'erase', cells });
const move = (from, to) => ({ kind: 'move', from, to });
const resize = (rows, columns) => ({ kind: 'resize', rows, columns });
const parse = (text) => analyse(text, { assumedKind: 'world' }).file;

function check(before, gesture, after, refusal?) {
  const drawn = drawOnWorld(parse(before), gesture);
  assert.equal(applyEdits(before, drawn.edits), after);
  assert.equal(drawn.refusal, refusal);
  return drawn.edits;
}

const HEAD = 'ROWS 6\nCOLS 6\n';
const WORLD = `${HEAD}RABBIT 1 1\nFOX 6 6\nHOLE 1 6\nBUSH 3 3\n`;

describe('drawing on a world', () => {
  it('adds a fox after the last one, so the others keep their numbers', () => {
    check(WORLD, paint('FOX', at(2, 2)), WORLD.replace('FOX 6 6\n', 'FOX 6 6\nFOX 2 2\n'));
  });

  it('paints each free cell of a stroke once, in one edit', () => {
    const stroke = paint('BUSH', at(1, 1), at(2, 2), at(3, 3), at(4, 4), at(2, 2));
    assert.equal(check(WORLD, stroke, `${WORLD}BUSH 2 2\nBUSH 4 4\n`).length, 1);
  });

  it('moves an actor by changing only the number that differs', () => {
    const text = `${HEAD}rabbit  +1   01 // start\nfox 6 6\nfox 5 5\nhole 1 6`;
    check(text, move(at(1, 1), at(1, 2)), text.replace('01', '2'));
    check(text, move(at(6, 6), at(2, 3)), text.replace('fox 6 6', 'fox 2 3'));
  });

  it('moves the one rabbit instead of adding a second', () => {
    check(WORLD, paint('RABBIT', at(2, 2), at(2, 3)), WORLD.replace('RABBIT 1 1', 'RABBIT 2 3'));
  });

  it('mends a rabbit that is off the board or has no numbers', () => {
    for (const broken of ['RABBIT 9 9', 'RABBIT', 'RABBIT 2']) {
      check(WORLD.replace('RABBIT 1 1', broken), paint('RABBIT', at(1, 1)), WORLD);
    }
  });

  it('lets an actor take the place of a bush, and of nothing else', () => {
    check(WORLD, move(at(6, 6), at(3, 3)), `${HEAD}RABBIT 1 1\nFOX 3 3\nHOLE 1 6\n`);
    check(WORLD, move(at(6, 6), at(1, 1)), WORLD, 'That cell is taken. Erase it first.');
    check(WORLD, paint('BUSH', at(1, 6)), WORLD, 'That cell is taken. Erase it first.');
  });

  it('erases the skipped entries on a cell too', () => {
    check(`${WORLD}FOX 3 3\n`, erase(at(3, 3)), WORLD.replace('BUSH 3 3\n', ''));
  });

  it('keeps CRLF, a remark and a one-line layout', () => {
    check(
      'ROWS 3\r\nCOLS 3 # small\r\n',
      paint('HOLE', at(1, 1)),
      'ROWS 3\r\nCOLS 3 # small\r\nHOLE 1 1\r\n',
    );
    check('ROWS 3 COLS 3 FOX 1 1 HOLE 2 2', paint('FOX', at(3, 3)), 'ROWS 3 COLS 3 FOX 1 1 FOX 3 3 HOLE 2 2');
    check('ROWS 3 COLS 3 FOX 1 1 HOLE 2 2', erase(at(1, 1), at(2, 2)), 'ROWS 3 COLS 3');
  });

  it('stops at the 25th fox, and says so', () => {
    const cells = Array.from({ length: 30 }, (_, index) => at(Math.floor(index / 6) + 1, (index % 6) + 1));
    const foxes = cells.slice(0, 25).map(({ row, column }) => `FOX ${row} ${column}\n`);
    check(HEAD, paint('FOX', ...cells), HEAD + foxes.join(''), 'A world holds 25 foxes at most.');
  });

  it('resizes without losing an entry', () => {
    check(WORLD, resize(2, 6), WORLD.replace('ROWS 6', 'ROWS 2'));
  });

  it('writes a header that is missing or illegal', () => {
    check('', paint('FOX', at(1, 1)), '', "Set the board's rows and columns first.");
    for (const header of [
      '',
      'ROWS 6\n',
      'COLS 6\n',
      'ROWS ten\nCOLS 51\n',
      'ROWS\nCOLS\n',
      'ROW 4\nCOLS 6\n',
    ]) {
      check(`${header}FOX 1 1\n`, resize(6, 6), `${HEAD}FOX 1 1\n`);
    }
  });

  it('changes only the cells of the gesture, however the file is laid out', () => {
    const cell = fc.record({ row: fc.integer({ min: 1, max: 4 }), column: fc.integer({ min: 1, max: 4 }) });
    const gap = fc.constantFrom(' ', '\n', '\r\n', '\t ', '\n\n  ', ' # note\n');
    const entry = fc.tuple(gap, fc.constantFrom('FOX', 'bush'), fc.constantFrom(' ', '\n'), cell);
    const gesture = fc.tuple(fc.constantFrom('FOX', 'BUSH', 'erase'), fc.array(cell, { minLength: 1 }));
    const property = fc.property(fc.array(entry), gesture, (entries, [item, cells]) => {
      const body = entries.map(
        ([gap, actor, inner, { row, column }]) => `${gap}${actor} ${row}${inner}${column}`,
      );
      const text = `ROWS 4 COLS 4${body.join('')}`;
      const file = parse(text);
      const { edits } = drawOnWorld(file, item === 'erase' ? erase(...cells) : paint(item, ...cells));
      const sorted = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
      sorted.slice(1).forEach((edit, index) => assert.ok(edit.start >= sorted[index].end, 'edits overlap'));

      const expected = pictureOf(file.layout);
      for (const index of cells.map((cell) => cellIndex(expected, cell))) {
        const keepsFox = item === 'BUSH' && expected.cells[index] === 'F'.charCodeAt(0);
        if (!keepsFox) expected.cells[index] = { FOX: 'F', BUSH: '*', erase: '.' }[item].charCodeAt(0);
      }
      assert.deepEqual(pictureOf(parse(applyEdits(text, edits)).layout), expected);
    });
    return fc.assert(property, runs(500));
  });
});
