import assert from 'node:assert/strict';
import { analyse } from '../../../server/core/game';
import { drawOnMap } from '../../../server/core/robot/draw';
import { DEFAULT_SETTINGS } from '../../../server/core/settings';
import { applyEdits } from '../../../server/core/text';

const at = (row, column) => ({ row, column });
const paint = (item, ...cells) => ({ kind: 'paint', item, cells });
const move = (from, to) => ({ kind: 'move', from, to });
const resize = (rows, columns) => ({ kind: 'resize', rows, columns });

function check(before, gesture, after, settings = DEFAULT_SETTINGS) {
  const drawn = drawOnMap(analyse(before, { assumedKind: 'robot', settings }).file, gesture, settings);
  assert.equal(applyEdits(before, drawn.edits), after);
  return drawn;
}

const MAP = 'MAP 2 3\n_g_\n__D\nROBOT 1 1 east\nmove 1\nQUIT\n';

describe('drawing on a map', () => {
  it('paints and erases only the cells that change', () => {
    const { edits } = check(MAP, paint('GOLD', at(0, 0), at(0, 1), at(0, 0)), MAP.replace('_g_', 'Gg_'));
    assert.equal(edits.length, 1);
    check(MAP, { kind: 'erase', cells: [at(0, 1), at(1, 2)] }, MAP.replace('_g_\n__D', '___\n___'));
  });

  it('finds the cells of a spaced row', () => {
    check('MAP 1 3\n_ _ _\n', paint('DIAMOND', at(0, 2)), 'MAP 1 3\n_ _ D\n');
  });

  it('moves an item to a blank cell only', () => {
    check(MAP, move(at(1, 2), at(0, 0)), MAP.replace('_g_\n__D', 'Dg_\n___'));
    assert.match(check(MAP, move(at(1, 2), at(0, 1)), MAP).refusal, /taken/);
  });

  it('loses no item to a row that is too short', () => {
    const ragged = 'MAP 3 3\nG__\n_\n___\n';
    assert.match(check(ragged, move(at(0, 0), at(1, 2)), ragged).refusal, /too short/);
  });

  it('moves and turns the robot', () => {
    check(MAP, move(at(1, 1), at(1, 2)), MAP.replace('1 1 east', '1 2 east'));
    check(MAP, { kind: 'turn', by: 1 }, MAP.replace('east', 'SOUTHEAST'));
    check(MAP.replace('east', 'NORTH'), { kind: 'turn', by: -1 }, MAP.replace('east', 'NORTHWEST'));
  });

  it("writes the robot's numbers in the course's order", () => {
    const settings = { ...DEFAULT_SETTINGS, robotPosition: 'columnRow' };
    check(MAP, paint('ROBOT', at(0, 2)), MAP.replace('1 1 east', '2 0 east'), settings);
    check('MAP 1 3\n___\n', paint('ROBOT', at(0, 2)), 'MAP 1 3\n___\nROBOT 2 0 EAST\n', settings);
  });

  it('mends a ROBOT line', () => {
    check(MAP.replace('1 1 east', '7 UP'), paint('ROBOT', at(1, 1)), MAP.replace('east', 'EAST'));
  });

  it("grows in the file's own style", () => {
    check(MAP, resize(3, 4), MAP.replace('2 3\n_g_\n__D', '3 4\n_g__\n__D_\n____'));
    check('MAP 1 2\r\n_ G\r\n', resize(2, 3), 'MAP 2 3\r\n_ G _\r\n_ _ _\r\n');
  });

  it('shrinks, and keeps the robot on the board', () => {
    check(MAP, resize(1, 1), 'MAP 1 1\n_\nROBOT 0 0 east\nmove 1\nQUIT\n');
  });

  it('writes a header and rows that are missing', () => {
    check('', resize(2, 2), 'MAP 2 2\n__\n__\n');
    check('INTERACTIVE_MAP\n', resize(1, 2), 'INTERACTIVE_MAP 1 2\n__\n');
    check('_G\nROBOT 0 0 EAST\n', resize(1, 2), 'MAP 1 2\n_G\nROBOT 0 0 EAST\n');
    check('ROBOT 0 0 EAST\n', resize(1, 2), 'MAP 1 2\n__\nROBOT 0 0 EAST\n');
  });
});
