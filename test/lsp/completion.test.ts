import assert from 'node:assert/strict';
import { completions } from '../../server/lsp/completion';
import { open } from './check';

function offered(fixture, kind, { context = undefined, snippetSupport = false } = {}) {
  const { source, position } = open(fixture, kind);
  const client = { textDocument: { completion: { completionItem: { snippetSupport } } } };
  return completions(source, { position, context }, client)
    .map(({ textEdit }) => textEdit.newText)
    .join(' ');
}

const MAP = 'MAP 2 2\n_G\n__\n';
const DIRECTIONS = 'NORTH NORTHEAST EAST SOUTHEAST SOUTH SOUTHWEST WEST NORTHWEST';

describe('completion', () => {
  for (const [kind, fixture, expected] of [
    ['world', '$0', 'ROWS'],
    ['world', 'ro$0', 'ROWS'],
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
    ['robot', `${MAP}ROBOT 0 0 EAST\nrotate $0`, '45 90 135 180 -45 -90 -135'],
    ['robot', `${MAP}ROBOT 0 0 EAST\nMOVE $0`, ''],
    ['robot', `INTERACTIVE_${MAP}ROBOT 0 0 EAST\n$0`, ''],
  ]) {
    it(`offers "${expected}" at ${JSON.stringify(fixture)}`, () =>
      assert.equal(offered(fixture, kind), expected));
  }

  it('fills in placeholders, unless the numbers are there already', () => {
    assert.equal(offered('$0', 'world', { snippetSupport: true }), 'ROWS ${1:rows}');
    assert.equal(offered('RO$0 5', 'world', { snippetSupport: true }), 'ROWS');
  });

  it('says where each angle would face the robot', () => {
    const { source, position } = open(`${MAP}ROBOT 0 0 EAST\nROTATE 45\nROTATE $0`);
    assert.equal(completions(source, { position }, {})[0].detail, 'clockwise, to face South');
  });

  it('opens on a space only for an argument', () => {
    const context = { triggerKind: 2, triggerCharacter: ' ' };
    assert.equal(offered('ROWS 5 COLS 5 $0', 'world', { context }), '');
    assert.equal(offered(`${MAP}ROBOT 0 0 $0`, 'robot', { context }), DIRECTIONS);
  });
});
