import assert from 'node:assert/strict';
import { stepMessage } from '../../../server/core/robot/messages';
import { gameOf, run } from '../../support/fixture';

const START = 'MAP 3 4\n___G\n____\n____\nROBOT 1 1 NORTHEAST\n';
const EDGE = 'ERROR: Robot hit the edge of the board after 1 space.';
const HUGE = '45000000000000000000000045';

describe('the robot', () => {
  for (const [command, message] of Object.entries({
    'MOVE 1': 'Command Move forward 1 space to the Northeast.',
    'MOVE -0': 'Command Move forward 0 spaces to the Northeast.',
    'MOVE -2': `Command Move backward 2 spaces to the Northeast.\n${EDGE}`,
    'MOVE 999999999999': `Command Move forward 999999999999 spaces to the Northeast.\n${EDGE}`,
    [`MOVE -${HUGE}`]: `Command Move backward ${HUGE} spaces to the Northeast.\n${EDGE}`,
    'MOVE 1.5': 'ERROR: Move needs a whole number of spaces.',
    'MOVE\n1': 'ERROR: Move needs a whole number of spaces.',
    'ROTATE 90.0': 'Command Rotate 90 from Northeast. Now facing Southeast.',
    'ROTATE -810': 'Command Rotate -810 from Northeast. Now facing Northwest.',
    'ROTATE 4.5e1': 'Command Rotate 45 from Northeast. Now facing East.',
    [`ROTATE ${HUGE}`]: `Command Rotate ${HUGE} from Northeast. Now facing East.`,
    'ROTATE 22.50': 'ERROR: Rotate 22.5 is not a multiple of 45 degrees.',
    'ROTATE 45.00000000000000001': 'ERROR: Rotate 45.00000000000000001 is not a multiple of 45 degrees.',
    'ROTATE 45,5': 'ERROR: Rotate needs a number of degrees.',
    ROTATE: 'ERROR: Rotate needs a number of degrees.',
    PICKUP: 'Command Pickup at location 1,1.\nNothings to pickup.',
    'Jump MOVE 1': 'Unknown command: Jump',
  })) {
    it(`answers ${JSON.stringify(command)}`, () =>
      assert.equal(stepMessage(gameOf(START + command).replay, 1), message));
  }

  it('stops at an edge, and does not slide along it', () => {
    const { row, column } = gameOf(`${START}MOVE 2`).replay.stepAt(1);
    assert.deepEqual([row, column], [0, 2]);
  });

  it('prints the results and one more board when the input ends', () => {
    const board = 'Board is:\n    0\n0 \\| R\nGold Left: 0.*\n';
    const ending = `Nothings to pickup.\n${board}You picked up 0 Gold and 0 Diamonds.\nThanks for playing\n${board}$`;
    assert.match(run('MAP 1 1\n_\nROBOT 0 0 EAST\nPICKUP'), new RegExp(ending));
  });

  it('aligns the labels of a tall board', () => {
    assert.match(
      run(`MAP 11 2\n${'_G\n'.repeat(11)}ROBOT 10 0 EAST`),
      /\n {5}0 1\n 0 \| _ G\n[^]*\n10 \| R G\n/,
    );
  });
});
