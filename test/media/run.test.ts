import assert from 'node:assert/strict';
import { abridged, compareStep, milestonesOf, openingFrameOf } from '../../media/presenters/run';
import type { ShownFinding, ShownRun } from '../../media/protocol';
import type { Board } from '../../server/core/board';

const boardOf = (row: string | undefined): Board | undefined =>
  row ? { rows: 1, columns: row.length, origin: 0, cells: new TextEncoder().encode(row) } : undefined;

/** Each step is `expected/actual`, and the first is step 1. */
function runOf(steps: string[], finding?: Partial<ShownFinding>): ShownRun {
  return {
    name: '',
    caption: '',
    input: '',
    output: '',
    finding: finding && { message: '', ...finding },
    steps: steps.map((pair, at) => {
      const [expected, actual] = pair.split('/').map(boardOf);
      return { step: at + 1, expected, actual };
    }),
  };
}

describe('a run beside the right game', () => {
  it('opens on the step that is blamed, though its boards are the same', () => {
    assert.equal(openingFrameOf(runOf(['R_/R_', '_R/_R', 'R_/_R'], { step: 2 })), 1);
  });

  it('opens a crash as far as it came, and a right run at its start', () => {
    const steps = ['R_/R_', '_R/_R', 'R_/'];
    assert.equal(openingFrameOf(runOf(steps, {})), 1);
    assert.equal(openingFrameOf(runOf(steps)), 0);
    assert.equal(openingFrameOf(runOf(['R_/'], {})), 0);
  });

  it('opens a hang where it strays, and not on the last of its extra boards', () => {
    assert.equal(openingFrameOf(runOf(['R_/R_', '_R/R_', '/R_', '/R_'], {})), 1);
  });

  it('marks the first wrong step, and where the boards part again', () => {
    const run = runOf(['R_/_R', 'R_/_R', 'R_/R_', 'R_/', 'R_/R__'], { step: 1 });
    const marks = milestonesOf(run).map(({ frame, kind }) => `${frame} ${kind}`);
    assert.deepEqual(marks, ['0 error', '4 difference']);
  });

  it('says only what it knows of a step', () => {
    assert.deepEqual(runOf(['R_/R_', 'R_/R__', 'R_/', '/R_']).steps.map(compareStep), [
      'The boards are the same',
      '1 cell differs',
      'No board was read for this step',
      'No board is expected',
    ]);
  });

  it('keeps both ends of a runaway output', () => {
    assert.match(
      abridged(`first${'.'.repeat(1_000_000)}last`),
      /^first\.+\n\n\[920,009 characters left out here\]\n\n\.+last$/,
    );
  });
});
