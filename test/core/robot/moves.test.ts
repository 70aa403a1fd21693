import assert from 'node:assert/strict';
import { analyse } from '../../../server/core/game';
import { replayMoves, scriptOf } from '../../../server/core/robot/moves';

const MAP = 'INTERACTIVE_MAP 2 3\r\n_G_\r\n__D\r\nROBOT 0 0 EAST\r\nMOVE 9\r\n';

describe("a player's moves", () => {
  const { file } = analyse(MAP);

  it('are saved as a script that plays the same boards', () => {
    const moves = ['move 1', 'JUMP', 'PICKUP', 'ROTATE 45', 'MOVE 5'];
    const played = replayMoves(file, moves);
    const script = scriptOf(file, played, moves);
    assert.equal(script, ['MAP 2 3', '_G_', '__D', 'ROBOT 0 0 EAST', ...moves, 'QUIT', ''].join('\r\n'));

    const { replay } = analyse(script);
    for (let step = 0; step <= moves.length; step++)
      assert.deepEqual(replay.boardAt(step), played.boardAt(step));
  });

  it('get no second QUIT, and none of them is saved after the end', () => {
    const moves = ['quit', 'MOVE 1'];
    assert.match(scriptOf(file, replayMoves(file, moves), moves), /EAST\r\nquit\r\n$/);
  });

  it('do not touch a scripted file', () => {
    assert.equal(replayMoves(analyse(MAP.replace('INTERACTIVE_', '')).file, ['PICKUP']).lastStep, 1);
  });
});
