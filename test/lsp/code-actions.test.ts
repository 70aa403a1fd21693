import assert from 'node:assert/strict';
import { codeActions } from '../../server/lsp/code-actions';
import { open, URI } from './check';

function titles(fixture) {
  const { source, position } = open(fixture);
  return codeActions(source, { range: { start: position, end: position }, context: {} }).map(
    ({ title }) => title,
  );
}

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
      ['FOX $0(3,3)', 'FOX 3 3'],
      ['FOX$0[3][3]', 'FOX 3 3'],
      ['FOX $0３ ４', 'FOX 3 4'],
      ['FOX $03.4', 'FOX 3 4'],
      ['FOX $0at 3, 4', 'FOX 3 4'],
      ['FOX $0row 3 col 4', 'FOX 3 4'],
      ['$0BOX 2 3', 'FOX 2 3'],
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
      ['MAP $02 3\n#_D\n__G\nROBOT 0 0 EAST', 'MAP 2 3\n__D\n__G\nROBOT 0 0 EAST'],
      ['$0MAP 2 3 __G D__ ROBOT 0 0 EAST', 'MAP 2 3\n__G\nD__\nROBOT 0 0 EAST'],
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
      ['ROBOT 0 0 $0facing west\n', 'ROBOT 0 0 WEST\n'],
      ['ROBOT 0 0 $0ne\n', 'ROBOT 0 0 NORTHEAST\n'],
      ['ROBOT 0 0 $0NORHT-EAST\n', 'ROBOT 0 0 NORTH-EAST\n'],
      ['ROBOT 0 0 $0NORTH\u2013EAST\n', 'ROBOT 0 0 NORTH-EAST\n'],
      ['ROBOT 0 0 NORTH $0EAST\n', 'ROBOT 0 0 NORTHEAST\n'],
    ],
  );

  checkFixes(
    (commands) => `MAP 1 3\r\n__G\r\nROBOT 0 1 EAST\r\n${commands}`,
    [
      ['ROTATE $0100\r\nQUIT', 'ROTATE 90\r\nQUIT'],
      ['ROTATE $0-22.5\r\nQUIT', 'ROTATE -45\r\nQUIT'],
      ['ROTATE $09O\r\nQUIT', 'ROTATE 90\r\nQUIT'],
      ['ROTATE $090°\r\nQUIT', 'ROTATE 90\r\nQUIT'],
      ['MOVE $0\u20131\r\nQUIT', 'MOVE -1\r\nQUIT'],
      ['$0MOVE -5\r\nQUIT', 'MOVE -1\r\nQUIT'],
      ['$0MVOE 1\r\nQUIT', 'MOVE 1\r\nQUIT'],
      ['MOVE $0\uFFFD1\r\nQUIT', 'MOVE -1\r\nQUIT'],
      ['MOVE $0- 1\r\nQUIT', 'MOVE -1\r\nQUIT'],
      ['ROTATE $0left 90\r\nQUIT', 'ROTATE -90\r\nQUIT'],
      ['MOVE $0forward 1\r\nQUIT', 'MOVE 1\r\nQUIT'],
      ['MOVE 1 $0PICKUP\r\nQUIT', 'MOVE 1\r\nPICKUP\r\nQUIT'],
      ['$0MOVE 1\x1a', 'MOVE 1\r\nQUIT\x1a'],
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

  for (const [fixture, ...expected] of [
    [
      'ROWS $060 COLS 1 RABBIT 55 1 HOLE 1 1 FOX 60 1',
      'Change "ROWS 60" to ROWS 50, and move RABBIT 55 1 to 50 1 and FOX 60 1 to 49 1',
    ],
    [`ROWS 5 COLS 9 ${ACTORS}FOX $00 8`, 'Move "FOX 0 8" to the nearest free cell, 1 8', 'Remove "FOX 0 8"'],
    [`$0Test 1\nby me\nROWS 5 COLS 5 ${ACTORS}`, 'Remove the title (2 lines)'],
    ['MAP $0two 2 my map\n_G\nROBOT 0 0 EAST', 'Change "MAP two 2 my map" to MAP 1 2'],
    ['MAP 3 2\n__\n$0__GD\n__\nROBOT 0 0 EAST', 'Cut "GD" off the end of this row'],
    ['MAP 1 2\n_G\nROBOT 0 0 EAST\n$0quite a long way\nQUIT', 'Remove this line'],
    [
      'MAP 1 2\n_G\nROBOT 0 0 EAST\nMOVE $0?1\nQUIT',
      'Change "?1" to -1',
      'Change "?1" to 1',
      'Remove this line',
    ],
  ]) {
    it(`say all that they change: ${expected[0]}`, () => assert.deepEqual(titles(fixture), expected));
  }

  it('write a position in the order that the course reads it', () => {
    const [text] = fixed('MAP 1 3\n__G\nROBOT $07 0 EAST', {}, { robotPosition: 'columnRow' });
    assert.equal(text, 'MAP 1 3\n__G\nROBOT 2 0 EAST');
  });
});

describe('the Fix all action', () => {
  const text = `ROWS: 5\nCOLS 5\n${ACTORS}`;
  it('is offered when it is asked for', () => assert.deepEqual(fixAll(text), [text.replace(':', '')]));
  it('does not run on save', () => assert.deepEqual(fixAll(text, { triggerKind: 2 }), []));
});
