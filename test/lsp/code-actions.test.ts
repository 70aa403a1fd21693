import assert from 'node:assert/strict';
import { codeActions } from '../../server/lsp/code-actions';
import { dedent } from '../support/fixture';
import { open, URI } from './check';

function fixed(fixture, context = {}, settings = {}) {
  const { source, position, apply } = open(fixture, 'world', settings);
  const actions = codeActions(source, { range: { start: position, end: position }, context });
  return actions.map(({ edit }) => apply(edit.changes[URI]));
}

/** Each case is the changed part of a file, before and after its first fix. */
function checkFixes(file: (part: string) => string, cases: [string, string][]) {
  for (const [before, after] of cases) {
    it(`turn ${JSON.stringify(before)} into ${JSON.stringify(after)}`, () =>
      assert.equal(fixed(file(before))[0], file(after)));
  }
}

const ACTORS = 'RABBIT 1 1\nHOLE 1 2\nFOX 5 5\n';
const fixAll = (text, context = {}) => fixed(text, { only: ['source.fixAll'], ...context });

describe('quick fixes', () => {
  checkFixes(
    (header) => `${header}\n${ACTORS}`,
    [
      ['ROWS $051\nCOLS 5', 'ROWS 50\nCOLS 5'],
      ['ROWS 5\nCOLS $00', 'ROWS 5\nCOLS 5'],
      ['ROWS $07.0\nCOLS 5', 'ROWS 7\nCOLS 5'],
      ['$0ROW 10\nCOLS 5', 'ROWS 10\nCOLS 5'],
      ['$0ROWS10\nCOLS 5', 'ROWS 10\nCOLS 5'],
      ['$0ROWS: 10\nCOLS 5', 'ROWS 10\nCOLS 5'],
      ['ROWS 5\n$0COLUMNS 8', 'ROWS 5\nCOLS 8'],
      ['$0COLS 6\nROWS 7', 'ROWS 7\nCOLS 6'],
      ['$0ROWSRows 5 COLS 5', 'ROWS 5 COLS 5'],
      ['$0Test 1\nby me\nROWS 5 COLS 5', 'ROWS 5 COLS 5'],
      ['ROWS 5 $0// tall\nCOLS 5', 'ROWS 5\nCOLS 5'],
    ],
  );

  checkFixes(
    (entries) => `ROWS 5\nCOLS 5${entries}\n`,
    [
      ['$0\nHOLE 1 2\nFOX 5 5', '\nHOLE 1 2\nFOX 5 5\nRABBIT 5 1'],
      ['$0\nRABBIT 1 5\nFOX 5 5', '\nRABBIT 1 5\nFOX 5 5\nHOLE 1 4'],
      ['$0\nRABBIT 1 1 HOLE 1 2', '\nRABBIT 1 1 HOLE 1 2\nFOX 5 5'],
      ['$0\nRABIT 1 1 HOLE 1 2 FOX 5 5', '\nRABBIT 1 1 HOLE 1 2 FOX 5 5'],
      ['\nRABBIT $09 3 HOLE 1 2 FOX 5 5', '\nRABBIT 5 3 HOLE 1 2 FOX 5 5'],
      ['\nRABBIT 1 1 HOLE $01 1 FOX 5 5', '\nRABBIT 1 1 HOLE 1 2 FOX 5 5'],
      ['\n$0RABBIT\nHOLE 1 2 FOX 5 5', '\nRABBIT 1 1\nHOLE 1 2 FOX 5 5'],
    ],
  );

  checkFixes(
    (entry) => `ROWS 5\nCOLS 5\n${ACTORS}${entry}`,
    [
      ['BUSH 3 $09\n', 'BUSH 3 5\n'],
      ['BUSH 3 3\nBUSH $03 3\n', 'BUSH 3 3\n'],
      ['$0FOX 5\n', ''],
      ['$0HOLE 3 3\n', ''],
      ['$0FXO 3 3', 'FOX 3 3'],
      ['$0bush3 3', 'BUSH 3 3'],
      ['FOX 3$0,3', 'FOX 3 3'],
      ['FOX 3$0, 3', 'FOX 3 3'],
    ],
  );

  checkFixes(
    (start) => `${start}\nQUIT\n`,
    [
      ['MAP 1 $04\n__G\nROBOT 0 0 EAST', 'MAP 1 3\n__G\nROBOT 0 0 EAST'],
      ['MAP $02 3\n__G\nROBOT 0 0 EAST', 'MAP 1 3\n__G\nROBOT 0 0 EAST'],
      ['$0__G\nROBOT 0 0 EAST', 'MAP 1 3\n__G\nROBOT 0 0 EAST'],
      ['MAP 2 2\n$0_ G\n_ _\nROBOT 0 0 EAST', 'MAP 2 2\n_G\n__\nROBOT 0 0 EAST'],
      ['MAP 2 2\n_G\n$0_\nROBOT 0 0 EAST', 'MAP 2 2\n_G\n__\nROBOT 0 0 EAST'],
      ['MAP 1 3\n$0..G\nROBOT 0 0 EAST', 'MAP 1 3\n__G\nROBOT 0 0 EAST'],
    ],
  );

  checkFixes(
    (robot) => `MAP 1 3\n__G\n${robot}QUIT\n`,
    [
      ['$0', 'ROBOT 0 0 EAST\n'],
      ['$0ROBT 0 1 WEST\n', 'ROBOT 0 1 WEST\n'],
      ['ROBOT 0 $07 WEST\n', 'ROBOT 0 2 WEST\n'],
      ['ROBOT $02 0 WEST\n', 'ROBOT 0 2 WEST\n'],
      ['ROBOT 0,$01,WEST\n', 'ROBOT 0 1 WEST\n'],
      ['ROBOT 0 0 $0WSET\n', 'ROBOT 0 0 WEST\n'],
      ['ROBOT 0 0 $0ne\n', 'ROBOT 0 0 NORTHEAST\n'],
      ['ROBOT 0 0 NORTH $0EAST\n', 'ROBOT 0 0 NORTHEAST\n'],
    ],
  );

  checkFixes(
    (commands) => `MAP 1 3\r\n__G\r\nROBOT 0 1 EAST\r\n${commands}`,
    [
      ['ROTATE $0100\r\nQUIT', 'ROTATE 90\r\nQUIT'],
      ['ROTATE $0-22.5\r\nQUIT', 'ROTATE -45\r\nQUIT'],
      ['ROTATE $090°\r\nQUIT', 'ROTATE 90\r\nQUIT'],
      ['MOVE $0\u20131\r\nQUIT', 'MOVE -1\r\nQUIT'],
      ['$0MOVE -5\r\nQUIT', 'MOVE -1\r\nQUIT'],
      ['$0MVOE 1\r\nQUIT', 'MOVE 1\r\nQUIT'],
      ['$0PICK UP\r\nQUIT', 'PICKUP\r\nQUIT'],
      ['$0MOVE 1\r\n', 'MOVE 1\r\nQUIT\r\n'],
      ['QUIT\r\n$0MOVE 1\r\nMOVE 2\r\n', 'QUIT\r\n'],
    ],
  );

  it('bring actors along when a size is cut to 50', () => {
    assert.equal(
      fixed('ROWS $060 COLS 1 RABBIT 55 1 HOLE 1 1 FOX 60 1')[0],
      'ROWS 50 COLS 1 RABBIT 50 1 HOLE 1 1 FOX 49 1',
    );
  });

  it('write a position in the order that the course reads it', () => {
    const [text] = fixed('MAP 1 3\n__G\nROBOT $07 0 EAST', {}, { robotPosition: 'columnRow' });
    assert.equal(text, 'MAP 1 3\n__G\nROBOT 2 0 EAST');
  });
});

describe('Fix all', () => {
  it('mends a world, and keeps what it does not understand', () => {
    const [text] = fixAll(`
      My world
      ROWSRows 5 COLS 55 # wide
      RABIT 9,1
      FOX 9 1
      WOLF 2 2
    `);
    assert.equal(
      text,
      dedent(`
      ROWS 5 COLS 50
      RABBIT 5 1
      FOX 4 1
      WOLF 2 2
      HOLE 1 50
    `),
    );
  });

  it('mends a robot file', () => {
    assert.deepEqual(fixAll('MAP 1 4\n_ _ G\nROBOT 0 9 EATS\nROTAT 100\nJUMP\n'), [
      'MAP 1 3\n__G\nROBOT 0 2 EAST\nROTATE 90\nJUMP\nQUIT\n',
    ]);
  });

  it('does not run on save', () =>
    assert.deepEqual(fixAll(`ROWS 51 COLS 5 ${ACTORS}`, { triggerKind: 2 }), []));
});
