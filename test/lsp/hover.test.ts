import assert from 'node:assert/strict';
import { hover } from '../../server/lsp/hover';
import { dedent } from '../support/fixture';
import { open } from './check';

function shown(fixture, settings = {}) {
  const { source, position } = open(fixture, 'world', settings);
  return hover(source, { position })?.contents.value;
}

const ROBOT = 'MAP 2 3\n_G_\n__D\nROBOT 0 0 EAST\n';

describe('hover', () => {
  it('gives a keyword its rule', () => {
    assert.match(shown('RO$0WS 51'), /^`ROWS rows`\n\n.*from 1 to 50/);
    assert.match(shown(`${ROBOT}$0ROTATE 45`), /multiple of 45/);
  });

  it('gives an actor its path and fate', () => {
    const world = (rabbit, fox) => `ROWS 1 COLS 8 HOLE 1 1 RABBIT ${rabbit} FOX 1 8 FOX ${fox}`;
    assert.equal(
      shown(world('$01 4', '1 2')),
      '**Rabbit** starts at row 1, column 4. Fox 2 catches it at step 2, on (1, 3).\n\nPath: (1, 4) → (1, 3)',
    );
    assert.match(shown(world('1 4', '$01 2')), /^\*\*Fox 2\*\*.* catches the rabbit at step 2, on \(1, 3\)/);
  });

  it('gives a command the state before and after', () => {
    assert.equal(
      shown(`${ROBOT}MOVE $01`),
      dedent(`
        **Step 1.** Command Move forward 1 space to the East.

        Before: 0,0 facing East${'  '}
        After: 0,1 facing East

        \`\`\`text
          0 1 2       0 1 2
        0 → G _     0 _ → _
        1 _ _ D     1 _ _ D
        \`\`\`

        Gold Left: 1, Gold Picked Up: 0, Diamonds Left: 1, Diamonds Picked Up: 0`),
    );
  });

  it('gives a map cell its coordinates', () => {
    assert.equal(shown('MAP 2 3\n___\n_ _ $0d\n'), '**Diamond** at row 1, column 2.');
  });

  it('gives the column first where the course reads it first', () => {
    const columnRow = { robotPosition: 'columnRow' };
    assert.match(
      shown('MAP 1 3\n_G_\n$0ROBOT 2 0 WEST', columnRow),
      /starts at column 2, row 0, facing West.*`ROBOT column row direction`/s,
    );
    assert.equal(shown('MAP 1 3\n_$0G_\n', columnRow), '**Gold** at column 1, row 0.');
  });

  it("never repeats the file's own text", () => {
    assert.doesNotMatch(shown(`${ROBOT}$0[click](command:quit)`), /click/);
  });

  it('says nothing in a title or a remark', () => {
    assert.equal(shown('$0Fox test\nROWS 1 COLS 1'), undefined);
    assert.equal(shown('ROWS 1 COLS 1 # a $0FOX'), undefined);
  });
});
