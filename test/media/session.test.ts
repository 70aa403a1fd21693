import assert from 'node:assert/strict';
import { Session } from '../../media/session';
import { DEFAULT_SETTINGS } from '../../server/core/settings';
import { applyEdits } from '../../server/core/text';
import { readFixture } from '../support/fixture';
import { manualClock } from './frames';

const WORLD = 'ROWS 9\nCOLS 9\nRABBIT 1 1\nHOLE 1 9\nFOX 9 1\n';
const INTERACTIVE = 'INTERACTIVE_MAP 1 4\n_G_D\nROBOT 0 0 EAST\n';
const bush = (row, column) => ({ kind: 'paint', item: 'BUSH', cells: [{ row, column }] });

/** A session, with the editor's side played by the test. */
function start(text, stored?, moves = []) {
  const sent = [];
  const host = {
    postMessage: (message) => sent.push(message),
    getState: () => stored && JSON.parse(JSON.stringify(stored)),
    setState: (state) => (stored = state),
  };
  const session = new Session(host, manualClock().clock, () => {});
  let revision = 0;
  const send = (text, uri = 'file:///a', renamedFrom?, moves = []) => {
    const source = { uri, name: 'a', text, revision: ++revision, settings: DEFAULT_SETTINGS, gone: false };
    session.receive({ type: 'source', source, moves, renamedFrom });
  };
  send(text, undefined, undefined, moves);
  return {
    session,
    send,
    sent,
    edits: () => sent.filter(({ type }) => type === 'edit'),
    stored: () => stored,
  };
}

describe('a session', () => {
  it('keeps its step through an error, and through a reload', () => {
    const { session, send, stored } = start(WORLD);
    session.clock.seek(5);
    send(WORLD.replace('ROWS 9', 'ROWS '));
    send(WORLD);
    assert.equal(session.clock.step, 5);
    assert.equal(start(WORLD, stored()).session.clock.step, 5);
  });

  it('starts another file from its first step, paused, but not a renamed one', () => {
    const { session, send } = start(WORLD);
    session.clock.seek(5);
    send(WORLD, 'file:///b', 'file:///a');
    assert.equal(session.clock.step, 5);
    session.clock.play();
    send(WORLD, 'file:///c');
    assert.deepEqual([session.clock.step, session.clock.playing], [0, false]);
  });

  it('shows a stroke before the file has it', () => {
    const { session, edits } = start(WORLD);
    session.trace(bush(5, 5));
    assert.equal(session.game.file.layout.bushes.length, 1);
    assert.deepEqual(edits(), []);
  });

  it('works out a quick second gesture on the text that the first one leaves', () => {
    const { session, send, edits } = start(WORLD);
    session.draw(bush(5, 5));
    session.draw(bush(6, 6));
    assert.equal(edits().length, 1);
    const first = applyEdits(WORLD, edits()[0].edits);
    send(first);
    session.receive({ type: 'edited', applied: true });
    assert.equal(edits()[1].revision, 2);
    assert.equal(applyEdits(first, edits()[1].edits), `${WORLD}BUSH 5 5\nBUSH 6 6\n`);
  });

  it('drops a stroke, and says so, when the text changes under it', () => {
    const { session, send } = start(WORLD);
    session.trace(bush(5, 5));
    send(`\n${WORLD}`);
    assert.equal(session.pendingEdits.stroke, undefined);
    assert.match(session.pendingEdits.refusal, /changed/);
  });

  it('drops the waiting gestures when the editor refuses one', () => {
    const { session, edits } = start(WORLD);
    session.draw(bush(5, 5));
    session.draw(bush(6, 6));
    session.receive({ type: 'edited', applied: false });
    assert.equal(edits().length, 1);
    assert.equal(session.game.text, WORLD);
  });

  it('undoes its own strokes only while nobody else has changed the text', () => {
    const { session, send, edits } = start(WORLD);
    const land = () => {
      send(applyEdits(session.source.text, edits().at(-1).edits));
      session.receive({ type: 'edited', applied: true });
    };
    for (const act of [bush(5, 5), bush(6, 6), 'undo', 'undo', 'redo']) {
      session.draw(act);
      land();
    }
    assert.equal(session.source.text, `${WORLD}BUSH 5 5\n`);
    send(`\n${session.source.text}`);
    session.draw('undo');
    assert.deepEqual([edits().length, session.pendingEdits.refusal.includes('no stroke')], [5, true]);
  });

  it('opens the state that 0.1.0 stored', () => {
    const stored = JSON.parse(readFixture('../released/0.1.0/board-state.json'));
    const { session } = start(WORLD, { ...stored, uri: 'file:///a' });
    assert.deepEqual({ ...session.state, uri: stored.uri }, stored);
    assert.deepEqual([session.clock.step, session.clock.speed, session.explained], [3, 8, 1]);
  });

  it('keeps the moves played through edits, and hands them to the editor', () => {
    const { session, send, sent } = start(INTERACTIVE);
    for (const line of ['MOVE 1', ' ', 'PICKUP', 'MOVE 1']) session.command(line);
    send(INTERACTIVE.replace('_G_D', '_G__'));
    assert.equal(session.presenter.lastFrame, 2);
    send('INTERACTIVE_M');
    send(INTERACTIVE);
    const moves = ['MOVE 1', 'PICKUP', 'MOVE 1'];
    assert.deepEqual(session.moves, moves);
    assert.deepEqual(
      sent.findLast(({ type }) => type === 'played'),
      { type: 'played', uri: 'file:///a', moves },
    );
  });

  it('opens a file after the last of the moves played on it', () => {
    const { session, send } = start(INTERACTIVE, undefined, ['MOVE 1', 'PICKUP']);
    assert.equal(session.clock.step, 2);
    send(INTERACTIVE, 'file:///b');
    assert.deepEqual([session.moves, session.clock.step], [[], 0]);
  });

  it('takes no command after the end, until one is taken back', () => {
    const { session } = start(INTERACTIVE);
    session.command('QUIT');
    session.command('MOVE 1');
    session.takeBack();
    session.command('MOVE 2');
    assert.deepEqual(session.moves, ['MOVE 2']);
  });
});
