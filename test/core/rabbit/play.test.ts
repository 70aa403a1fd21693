import assert from 'node:assert/strict';
import { explainMove } from '../../../server/core/rabbit/explain';
import { outcomeSummary } from '../../../server/core/rabbit/print';
import { asciiText } from '../../../server/core/transcript';
import { gameOf, readFixture, run } from '../../support/fixture';

const outcome = (text, settings = {}) => outcomeSummary(gameOf(text, settings).replay);
const codes = (text) => gameOf(text).problems.map(({ code }) => code);
const WALLED_OFF = 'ROWS 1 COLS 6 RABBIT 1 2 BUSH 1 3 HOLE 1 4 BUSH 1 5 FOX 1 6';

describe('the chase', () => {
  it('stops the round at an escape or a catch', () => {
    const lastBoard = (text) => asciiText(gameOf(text).replay.boardAt(2).cells);
    assert.equal(lastBoard('ROWS 1 COLS 5 RABBIT 1 2 HOLE 1 1 FOX 1 4'), '#..F.');
    assert.equal(lastBoard('ROWS 1 COLS 6 HOLE 1 1 FOX 1 2 RABBIT 1 4 FOX 1 6'), 'o.@..F');
  });

  it('ends an endless game at its first repeat', () => {
    assert.match(run(WALLED_OFF), /Step: 3\n.*\n.*\nNobody wins: step 3 repeats step 1\n$/);
    assert.deepEqual(codes(WALLED_OFF), ['never-ends']);
  });

  it('keeps a blocked actor still where the course says so', () => {
    assert.equal(outcome(WALLED_OFF, { blockedActor: 'stays' }), 'Nobody wins: step 2 repeats step 1');
  });

  it('hints at blockedActor only where the winner depends on it', () => {
    assert.deepEqual(codes(readFixture('foxes-swap.world')), ['depends-on-blocked-actor']);
    assert.deepEqual(codes(readFixture('handout.world')), []);
  });

  it('plays long games up to the step limit', () => {
    const slow = readFixture('slow-finish.world');
    assert.match(outcome(slow), / at step 7878$/);
    assert.match(outcome(slow, { stepLimit: 7878 }), / at step 7878$/);
    assert.equal(outcome(slow, { stepLimit: 7877 }), 'Nobody has won after 7877 steps');
    assert.equal(outcome(readFixture('undecided.world')), 'Nobody has won after 10000 steps');
    assert.deepEqual(codes(readFixture('undecided.world')), ['undecided']);
  });
});

describe('explaining a move', () => {
  const explain = (text, actor) => explainMove(gameOf(text).replay, 2, actor);

  it('names a tie, and what breaks it', () => {
    const { sentence, neighbours } = explain('ROWS 6 COLS 3 RABBIT 6 2 BUSH 5 2 HOLE 1 2 FOX 1 1', 0);
    assert.equal(sentence, 'Up-right and up-left tie at 4.12; up-right comes first clockwise.');
    assert.deepEqual(
      neighbours.map(({ blockedBy }) => blockedBy ?? '-').join(' '),
      'bush - - edge edge edge - -',
    );
  });

  it('shows a fox the moves before its own', () => {
    const { board, chosen } = explain('ROWS 1 COLS 8 HOLE 1 1 RABBIT 1 4 FOX 1 7 FOX 1 8', 2);
    assert.deepEqual([asciiText(board.cells), chosen.column], ['o.R..F.F', 7]);
  });

  it('says why an actor does not move', () => {
    assert.match(explain(WALLED_OFF, 1).sentence, /blocked, so it stays/);
    assert.match(explain('ROWS 1 COLS 5 RABBIT 1 2 HOLE 1 1 FOX 1 4', 1).sentence, /already home/);
  });
});
