import assert from 'node:assert/strict';
import {
  cellAt,
  centreOf,
  covers,
  FIT,
  labelStride,
  panned,
  showing,
  viewportOf,
  zoomed,
} from '../../media/canvas/viewport';

const BOX = { width: 300, height: 400, ratio: 1.5 };
const LARGEST = { rows: 1000, columns: 1000, origin: 0 };

describe('the viewport', () => {
  for (const grid of [{ rows: 1, columns: 4, origin: 1 }, { rows: 50, columns: 50, origin: 1 }, LARGEST]) {
    it(`fits all of a ${grid.rows} × ${grid.columns} board, and finds its cells again`, () => {
      const viewport = viewportOf(grid, BOX, FIT);
      const { origin, rows, columns } = grid;
      for (const cell of [
        { row: origin, column: origin },
        { row: rows - 1 + origin, column: columns - 1 + origin },
      ]) {
        assert.ok(covers(viewport, centreOf(viewport, cell)));
        assert.deepEqual(cellAt(viewport, centreOf(viewport, cell)), cell);
      }
    });
  }

  it('puts cells on whole device pixels', () => {
    const { cell, corner } = viewportOf({ rows: 7, columns: 7, origin: 1 }, BOX, FIT);
    for (const length of [cell, corner.x, corner.y])
      assert.equal((length * BOX.ratio).toFixed(6).slice(-6), '000000');
  });

  it('keeps the cell under the pointer while it zooms', () => {
    const anchor = { x: 100, y: 200 };
    const before = viewportOf(LARGEST, BOX, { zoom: 40, x: 500.3, y: 500.3 });
    const after = viewportOf(LARGEST, BOX, zoomed(before, 3, anchor));
    assert.ok(after.cell > before.cell * 2.5);
    assert.deepEqual(cellAt(after, anchor), cellAt(before, anchor));
  });

  it('cannot be panned off the board', () => {
    const near = viewportOf(LARGEST, BOX, { zoom: 100, x: 500, y: 500 });
    const far = viewportOf(LARGEST, BOX, panned(near, { x: -1e6, y: 1e6 }));
    assert.ok(covers(far, centreOf(far, { row: 0, column: 999 })));
  });

  it('turns to a cell only when it is out of view', () => {
    const near = viewportOf(LARGEST, BOX, { zoom: 100, x: 500, y: 500 });
    assert.equal(showing(near, { row: 501, column: 501 }), near.camera);
    assert.deepEqual(showing(near, { row: 10, column: 20 }), { zoom: 100, x: 20.5, y: 10.5 });
  });

  it('thins the labels until they have room', () => {
    assert.deepEqual(
      [40, 10, 0.25].map((cell) => labelStride(cell, 22)),
      [1, 5, 100],
    );
  });
});
