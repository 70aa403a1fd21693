import assert from 'node:assert/strict';
import type { Comparison, ShownRun } from '../../../media/protocol';
import { analyse } from '../../../server/core/game';
import type { Panel } from './panel';

const WORLD = 'ROWS 6\nCOLS 6\nRABBIT 6 1\nHOLE 1 6\nBUSH 5 2\nFOX 1 1\n';
const MARKUP = '<img src="x"><b>bold</b>';

const { replay } = analyse(WORLD);
/** It stands still at step 3, and prints nothing after. */
const RUN: ShownRun = {
  name: 'Case a-name-that-is-long/and-has-no-spaces-to-break-at',
  caption: 'On a case.',
  input: WORLD,
  typed: 'MOVE 9',
  output: `Step: 1\n${MARKUP}`,
  steps: [1, 2, 2, undefined].map((shown, at) => ({
    step: at + 1,
    expected: replay.boardAt(at + 1),
    actual: shown && replay.boardAt(shown),
  })),
  finding: {
    message: `Nothing moved. ${MARKUP}`,
    step: 3,
    lines: { expected: 'Step: 3', actual: 'Step: 2' },
    reason: 'Up.',
  },
};
const COMPARISON: Omit<Comparison, 'id'> = {
  title: 'Wrong in 2 cases',
  subject: 'lab 3',
  alert: 'rabbit v2.cpp was not compiled.',
  progress: {
    parts: [
      { title: 'Loads', status: 'done' },
      { title: 'Shows the board', status: 'right-so-far' },
      { title: 'Rabbit moves', status: 'wrong' },
      { title: 'Foxes move', status: 'not-reached' },
      { title: 'Errors', status: 'to-do' },
    ],
    next: 'Move the rabbit.',
  },
  mistakes: ['Late.'],
  clues: [
    { kind: 'warning', message: 'Unset.', location: { file: '/lab 3/rabbit.cpp', line: 7, column: 1 } },
  ],
  runs: [RUN, { ...RUN, name: 'Small example' }],
};

/** The board's page shows a comparison too, so these need no compiler. */
export function comparing(panel: Panel) {
  let shown = 0;
  async function show(change: Partial<Comparison> = {}) {
    const comparison = { ...COMPARISON, id: String(++shown), subject: `lab ${shown}`, ...change };
    await panel
      .find('body')
      .evaluate((_, comparison) => postMessage({ type: 'comparison', comparison }), comparison);
    await panel.sees('header', comparison.subject);
  }

  it('opens on the first wrong step, under what is said of it', async () => {
    await panel.show('compared.world', WORLD);
    await show();
    await panel.isAtStep(3);
    await panel.sees('.progress', /Rabbit moves \(wrong\).*Next: Move the rabbit/);
    await panel.sees(
      '.explanation',
      /Nothing moved.*Late.*rabbit.cpp:7.*Expected: Step: 3\s+Yours: +Step: 2/,
    );
    await panel.sees('.differences', /Row \d, column \d: expected R \(rabbit\), found \. \(blank\)/);
    await panel.sees('.card', /Commands typed.*MOVE 9/);
  });

  it('steps by button and by key', async () => {
    await panel.button('Step back').click();
    await panel.sees('.status', 'Step 2 · The boards are the same');
    await panel.press('End');
    await panel.sees('.status', 'Step 4 · No board was read for this step');
    await panel.press('f');
    await panel.isAtStep(3);
    await panel.press('Home', 'ArrowRight');
    await panel.isAtStep(2);
    await panel.button('Play').click();
    await panel.isAtStep(4);
    await panel.button('First wrong step').click();
    await panel.isAtStep(3);
  });

  it('has the board before and the raw output a click away, and keeps text as text', async () => {
    await panel.button('Board before').click();
    await panel.field('Step before, step 2').waitFor();
    await panel.button('Raw output').click();
    await panel.sees('.output', MARKUP);
    assert.equal(await panel.find('main :is(img, b)').count(), 0);
  });

  it('fits into the narrowest column', async () => {
    await panel.resize(220);
    await panel.checkFit(220);
  });

  for (const theme of ['light', 'high-contrast-light', 'high-contrast', 'dark'] as const) {
    it(`has no accessibility violation in the ${theme} theme`, async () => {
      await panel.editor.setTheme(theme);
      await panel.checkAccessibility();
    });
  }

  it('shows a new comparison from its top', async () => {
    await panel.button('Open as a file').scrollIntoViewIfNeeded();
    await show();
    assert.equal(await panel.find('body').evaluate(() => scrollY), 0);
  });

  it('leads with the output where no board was read', async () => {
    const steps = RUN.steps.map((step) => ({ ...step, actual: undefined }));
    await show({ runs: [{ ...RUN, steps, finding: { message: 'No boards.' } }] });
    await panel.sees('.explanation + .output', MARKUP);
    await panel.isAtStep(1);
  });

  it('opens a large board close to the cell that differs', async () => {
    const large = analyse('ROWS 50\nCOLS 50\nRABBIT 40 40\nHOLE 1 1\nFOX 50 50\n').replay;
    await show({
      runs: [{ ...RUN, steps: [{ step: 3, expected: large.boardAt(3), actual: large.boardAt(2) }] }],
    });
    await panel.find('.stage[data-zoomed]').first().waitFor();
    await panel.button('Fit the board').click();
    await panel.find('.stage[data-zoomed]').first().waitFor({ state: 'detached' });
  });

  it('shows a run without steps', async () => {
    await show({ runs: [{ ...RUN, steps: [], output: '' }] });
    await panel.sees('.output', 'The output is empty.');
    await panel.checkAccessibility();
  });
}
