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
      await panel.resize(pixels);
      await tour(`narrow-${pixels}`, async () => {
        await panel.checkFit(pixels);
        await panel.checkAccessibility();
      });
    });
  }
}
