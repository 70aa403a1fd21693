import assert from 'node:assert/strict';
import { contentOf, differingCells } from '../../media/presenters/difference';
import { RobotPresenter } from '../../media/presenters/robot';
import { WorldPresenter } from '../../media/presenters/world';
import { analyse } from '../../server/core/game';

const PLAIN = { trails: 'none' };
const cast = ({ figures }) =>
  figures.map(
    ({ sprite, number = '', row, column, ghost }) =>
      `${ghost ? 'ghost ' : ''}${sprite}${number} ${row},${column}`,
  );

describe("a world's presenter", () => {
  const text = 'ROWS 5 COLS 9 RABBIT 3 4 HOLE 3 9 FOX 1 1 FOX 5 1';
  const presenter = new WorldPresenter(analyse(text));

  it('lays out the board that the explained fox saw', () => {
    const scene = presenter.sceneAt(0, { ...PLAIN, explained: 2 });
    assert.deepEqual(cast(scene), ['hole 3,9', 'fox1 2,2', 'fox2 5,1', 'rabbit 3,5']);
    assert.deepEqual(
      scene.options.map(({ order, distance, chosen }) => [order, distance, chosen]),
      [
        [1, '4.12', false],
        [2, '3.16', true],
        [3, '3.61', false],
      ],
    );
  });

  it('ends on the escape, or on the catch with its fox', () => {
    assert.equal(cast(presenter.sceneAt(presenter.lastFrame, PLAIN)).at(-1), 'escape 3,9');
    const caught = new WorldPresenter(analyse('ROWS 1 COLS 9 RABBIT 1 2 HOLE 1 9 FOX 1 1 FOX 1 4'));
    assert.deepEqual(cast(caught.sceneAt(1, PLAIN)), ['hole 1,9', 'fox1 1,2', 'catch2 1,3']);
  });

  it('marks the actor of the entry under the cursor, where it is now', () => {
    const { marks } = presenter.sceneAt(1, { ...PLAIN, cursor: text.indexOf('FOX 5') });
    assert.deepEqual(marks, [{ row: 4, column: 2, kind: 'selected' }]);
  });

  it('shows skipped entries as ghosts, in their cell or on the edge', () => {
    const ghosts = cast(
      new WorldPresenter(analyse(`${text} BUSH 1 1 FOX 99 1 FOX x`)).sceneAt(0, PLAIN),
    ).slice(4);
    assert.deepEqual(ghosts, ['ghost bush 0.78,0.78', 'ghost fox 5.42,0.78']);
  });

  it('marks the start of a loop', () => {
    const endless = analyse('ROWS 1 COLS 7 RABBIT 1 2 BUSH 1 3 HOLE 1 4 BUSH 1 5 FOX 1 6');
    assert.deepEqual(
      new WorldPresenter(endless).milestones.map(({ frame, kind }) => [frame, kind]),
      [
        [0, 'loop'],
        [2, 'end'],
      ],
    );
  });
});

describe("a robot's presenter", () => {
  const text = 'MAP 1 3\nG_D\nROBOT 0 1 EAST\nMOVE -5\n  PICKUP\n\nJUMP\nQUIT\nMOVE 1\n';
  const presenter = new RobotPresenter(analyse(text));

  it('draws the path, and the edge that cut it short', () => {
    const { lines, marks } = presenter.sceneAt(1, PLAIN);
    assert.deepEqual(
      lines[0].points.map(({ column }) => column),
      [1, 0],
    );
    assert.deepEqual([marks[0].kind, marks[0].side.name], ['stop', 'West']);
  });

  it('marks pickups and errors', () => {
    assert.deepEqual(
      presenter.milestones.map(({ frame, kind }) => `${frame} ${kind}`),
      ['1 error', '2 pickup', '3 error'],
    );
  });

  it('finds the command on the line of the cursor', () => {
    const frames = ['ROBOT', '-5', '  PICKUP', '\nJUMP', 'QUIT'].map((word) =>
      presenter.frameOf(text.indexOf(word)),
    );
    assert.deepEqual(frames, [undefined, 1, 2, undefined, 4]);
  });
});

describe('the difference between two boards', () => {
  const boardOf = (text) => analyse(text).replay.boardAt(1);
  const expected = boardOf('ROWS 1 COLS 4 RABBIT 1 1 HOLE 1 3 FOX 1 4');
  const actual = boardOf('ROWS 1 COLS 5 RABBIT 1 2 HOLE 1 3 FOX 1 4');

  it('has the cells that differ, and those that only one board has', () => {
    assert.deepEqual(
      differingCells(expected, actual).map(({ column }) => column),
      [1, 2],
    );
    assert.deepEqual(
      differingCells(actual, expected).map(({ column }) => column),
      [1, 2, 5],
    );
  });

  it('is put in words', () => {
    const contents = [1, 2, 5].map((column) => contentOf(expected, { row: 1, column }));
    assert.deepEqual(contents, ['R (rabbit)', '. (blank)', 'no such cell']);
  });
});
