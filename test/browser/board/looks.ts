import assert from 'node:assert/strict';
import { analyse } from '../../../server/core/game';
import type { Panel } from './panel';

const WORLD = 'ROWS 4\nCOLS 4\nRABBIT 4 1\nHOLE 1 4\nBUSH 3 2\nFOX 1 1\n';
const INTERACTIVE = 'INTERACTIVE_MAP 1 4\n_G_D\nROBOT 0 0 EAST\n';

export function looks(panel: Panel) {
  /** Visits each kind of card. */
  async function tour(prefix: string, check: () => Promise<void>) {
    await panel.show(`${prefix}.world`, WORLD);
    await check();
    await panel.button('Rabbit').click();
    await panel.button('Transcript').click();
    await check();
    await panel.button('Transcript').click();
    await panel.show(`${prefix}.robot`, INTERACTIVE);
    await panel.button('Move back').click();
    await check();
    await panel.show(`${prefix}-broken.robot`, INTERACTIVE.replace('0 0', '0 9'));
    await panel.button('Draw').click();
    await check();
  }

  for (const theme of ['light', 'high-contrast-light', 'high-contrast', 'dark'] as const) {
    it(`has no accessibility violation in the ${theme} theme`, async () => {
      await panel.editor.setTheme(theme);
      await tour(theme, () => panel.checkAccessibility());
    });
  }

  for (const pixels of [300, 220]) {
    it(`fits its controls into ${pixels} pixels`, async () => {
      const { x, width } = await panel.page.locator('iframe.webview.ready:visible').boundingBox();
      await panel.page.mouse.move(x - 1, 400);
      await panel.page.mouse.down();
      // A column at VS Code's least width, 220, springs open when it is clicked.
      await panel.page.mouse.move(x + width - pixels - 3, 400);
      await panel.page.mouse.up();
      await tour(`narrow-${pixels}`, async () => {
        const { width, outside } = await panel.find('body').evaluate((body) => ({
          width: innerWidth,
          outside: [...body.querySelectorAll('button, input, select, li')]
            .filter(
              (control) =>
                control.getBoundingClientRect().right > innerWidth ||
                (control.matches('button') && control.scrollWidth > control.clientWidth + 1),
            )
            .map((control) => control.outerHTML),
        }));
        assert.ok(width <= pixels + 3, `the panel is ${width} wide`);
        assert.deepEqual(outside, []);
        await panel.checkAccessibility();
      });
    });
  }

  it('shows a comparison with its differing cells', async () => {
    const { replay } = analyse(WORLD);
    const [expected, actual] = [1, 2].map((step) => replay.boardAt(step));
    const comparison = {
      title: 'A tie',
      message: 'No error is reported.',
      input: WORLD,
      typed: 'MOVE 9',
      step: 2,
      expected,
      actual,
      lines: { expected: 'Gold Left: 1', actual: 'Gold Left: 2' },
      reason: 'Up.',
      mistake: 'Late.',
    };
    await panel
      .find('body')
      .evaluate((_, comparison) => postMessage({ type: 'comparison', comparison }), comparison);
    await panel.sees('header', 'No error is reported.');
    await panel.sees('.card', /Commands typed.*MOVE 9/);
    await panel.sees('.card', /Expected: Gold Left: 1\s+Yours: +Gold Left: 2/);
    await panel.sees('.card', /4 cells differ.*Row 4, column 1: expected R \(rabbit\), found \. \(blank\)/);
    await panel.checkAccessibility();
  });
}
