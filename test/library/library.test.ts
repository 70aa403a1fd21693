import assert from 'node:assert/strict';
import { rabbit, RobotGame } from '../../server';
import { fixturePath, readFixture } from '../support/fixture';
import { folderPerTest } from '../support/folder';

describe('rabbit()', () => {
  const folder = folderPerTest();
  function output(input, options = {}) {
    rabbit(input, folder.path('out.txt'), options);
    return folder.read('out.txt');
  }

  it('writes each transcript, keeping nothing between calls', () => {
    for (const name of ['foxes-swap.world', 'handout.world'])
      assert.equal(output(fixturePath(name)), readFixture(`${name}.out`));
    assert.match(output(fixturePath('foxes-swap.world'), { blockedActor: 'stays' }), /Nobody wins/);
  });

  it("writes the handout's error for anything that is not a world", () => {
    for (const input of [folder.write('empty.txt', ''), fixturePath('handout.robot')]) {
      assert.equal(output(input), 'ERROR: Row or Column in input file was illegal.\n');
    }
  });

  it('throws for a file that it cannot read, or must not write', () => {
    const input = folder.write('in.txt', 'ROWS 1');
    assert.throws(() => output(folder.path('absent')), /no such file/);
    assert.throws(() => rabbit(input, input), /overwrite the input/);
    assert.throws(
      () => rabbit(input, folder.write('game.txt', readFixture('handout.world'))),
      /overwrite a world/,
    );
  });
});

describe('RobotGame', () => {
  const lines = readFixture('handout.robot').trim().split('\n');
  function handoutGame() {
    const game = new RobotGame(5, 5);
    lines.slice(1, 6).forEach((row, index) => game.loadRow(index, row));
    return game;
  }

  it("prints the handout's transcript", () => {
    const game = handoutGame();
    const loaded = game.DisplayGameBoard();
    game.placeRobot(2, 2, 'EAST');
    const placed = game.DisplayGameBoard();
    assert.equal(
      `Loading file handout.robot\nLoading board…\n${loaded}Robot is facing East at position 2,2.\n${placed}${game.play(lines.slice(7))}`,
      readFixture('handout.robot.out'),
    );
  });

  it('shares one game between its methods and play', () => {
    const game = handoutGame();
    game.placeRobot(2, 2, 'North');
    assert.equal(game.moveRobot(5), 2);
    game.pickup();
    game.rotateRobot(22.5);
    game.rotateRobot(-45);
    assert.equal(game.moveRobot(-1), 1);
    assert.match(
      game.play('ROTATE -135\nMOVE 1\nPICKUP'),
      /0 \| _ _ _ _ _\n[^]*You picked up 1 Gold and 1 Diamonds/,
    );
    assert.match(game.DisplayGameBoard(), /2 \| _ _ _ R _\n[^]*Gold Left: 1/);
  });

  it('counts a row that is loaded after the robot is placed', () => {
    const game = new RobotGame(1, 2);
    game.placeRobot(0, 0, 'east');
    game.loadRow(0, 'gd');
    assert.match(game.DisplayGameBoard(), /R D\nGold Left: 1, Gold Picked Up: 0, Diamonds Left: 1/);
  });

  it('takes every spelling of a diagonal', () => {
    for (const direction of ['NORTHEAST', 'NORTH-EAST', 'North East', 'north_east', 'NORTH\u2013EAST']) {
      const game = handoutGame();
      game.placeRobot(2, 2, direction);
      assert.match(game.play('MOVE 1'), /1 space to the Northeast/);
    }
  });

  it('names what is wrong with a call', () => {
    assert.throws(() => new RobotGame(0, 5), /rows must be/);
    assert.throws(() => handoutGame().loadRow(0, '____'), /4 cells/);
    assert.throws(() => handoutGame().loadRow(0, '__X__'), /only _, G and D/);
    assert.throws(() => handoutGame().placeRobot(0, 5, 'EAST'), /column must be/);
    assert.throws(() => handoutGame().moveRobot(1), /placeRobot/);
  });
});
