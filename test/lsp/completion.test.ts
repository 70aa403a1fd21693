import assert from 'node:assert/strict';
import { completions } from '../../server/lsp/completion';
import { open } from './check';

function itemsAt(fixture, kind, { context = undefined, snippetSupport = false, settings = {} } = {}) {
  const { source, position } = open(fixture, kind, settings, snippetSupport ? undefined : {});
  return completions(source, { position, context })?.items ?? [];
}

const offered = (fixture, kind, options?) =>
  itemsAt(fixture, kind, options)
    .map(({ textEdit }) => textEdit.newText)
    .join(' ');

const MAP = 'MAP 2 2\n_G\n__\n';
const DIRECTIONS = 'NORTH NORTHEAST EAST SOUTHEAST SOUTH SOUTHWEST WEST NORTHWEST';

describe('completion', () => {
  for (const [kind, fixture, expected] of [
    ['world', '$0', 'ROWS'],
    ['world', 'ro$0', 'ROWS'],
    ['world', 'My title\n$0', 'ROWS COLS'],
    ['world', 'ROWS $0', ''],
    ['world', 'ROWS 5\n$0', 'COLS'],
    ['world', 'ROWS 5\nC$0', 'COLS'],
    ['world', 'ROWS 5 COLS 5 $0', 'RABBIT HOLE FOX BUSH'],
    ['world', 'ROWS 5\nCOLS 5\nf$0\nRABBIT 1 1', 'HOLE FOX BUSH'],
    ['world', 'ROWS 5\nCOLS 5\nFOX 1 $0', ''],
    ['world', 'ROWS 5\nCOLS 5\nFOX 1 1$0', ''],
    ['world', 'ROWS 5\nCOLS 5 # $0', ''],
    ['robot', '$0', 'MAP INTERACTIVE_MAP'],
    ['robot', 'I$0', 'MAP INTERACTIVE_MAP'],
    ['robot', 'MAP 2 2\n_G\n$0', ''],
    ['robot', `${MAP}R$0`, 'ROBOT'],
    ['robot', `${MAP}ROBOT 0 $0`, ''],
    ['robot', `${MAP}ROBOT 0 0 s$0`, DIRECTIONS],
    ['robot', `${MAP}ROBOT 0 0 EAST\n$0`, 'MOVE ROTATE PICKUP QUIT'],
    [
      'robot',
      `${MAP}ROBOT 0 0 EAST\nrotate $0`,
      '45 90 135 180 225 270 315 360 -45 -90 -135 -180 -225 -270 -315',
    ],
    ['robot', `${MAP}ROBOT 0 0 EAST\nROTATE -9$0`, '-90'],
    ['robot', `${MAP}ROBOT 0 0 EAST\nROTATE 2$0`, '225 270'],
    ['robot', `${MAP}ROBOT 0 0 EAST\nROTATE 15$0`, ''],
    [
      'robot',
      `${MAP}ROBOT (0, 0) north-$0`,
      'NORTH NORTH-EAST EAST SOUTH-EAST SOUTH SOUTH-WEST WEST NORTH-WEST',
    ],
    ['robot', `${MAP}ROBOT 0 0 EAST\nMOVE $0`, ''],
    ['robot', `INTERACTIVE_${MAP}ROBOT 0 0 EAST\n$0`, ''],
  ]) {
    it(`offers "${expected}" at ${JSON.stringify(fixture)}`, () =>
      assert.equal(offered(fixture, kind), expected));
  }

  it('fills in placeholders, unless the numbers are there already', () => {
    assert.equal(offered('ROWS 5\n$0', 'world', { snippetSupport: true }), 'COLS ${1:columns}');
    assert.equal(offered('RO$0 5', 'world', { snippetSupport: true }), 'ROWS');
  });

  it('says where each angle would face the robot', () => {
    const [first] = itemsAt(`${MAP}ROBOT 0 0 EAST\nROTATE 45\nROTATE $0`, 'robot');
    assert.equal(first.detail, 'clockwise, to face South');
  });

  it('offers a whole file only in an empty one', () => {
    const labels = (fixture) => itemsAt(fixture, 'robot', { snippetSupport: true }).map(({ label }) => label);
    assert.deepEqual(labels('p$0\r\n'), ['MAP', 'INTERACTIVE_MAP', 'scripted', 'playable']);
    assert.deepEqual(labels(`${MAP}ROBOT 0 0 EAST\np$0`), ['MOVE', 'ROTATE', 'PICKUP', 'QUIT']);
  });

  it("gives ROBOT's numbers in the order that the course reads them", () => {
    const [robot] = itemsAt(`${MAP}R$0`, 'robot', {
      snippetSupport: true,
      settings: { robotPosition: 'columnRow' },
    });
    assert.deepEqual(
      [robot.detail, robot.textEdit.newText],
      ['ROBOT column row direction', 'ROBOT ${1:column} ${2:row} ${3:direction}'],
    );
  });

  it('opens on a space only for an argument', () => {
    const context = { triggerKind: 2, triggerCharacter: ' ' };
    assert.equal(offered('ROWS 5 COLS 5 $0', 'world', { context }), '');
    assert.equal(offered(`${MAP}ROBOT 0 0 $0`, 'robot', { context }), DIRECTIONS);
  });
});
