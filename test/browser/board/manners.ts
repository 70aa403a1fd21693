import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { readFixture } from '../../support/fixture';
import type { Panel } from './panel';

const HANDOUT = readFixture('handout.world');

export function manners(panel: Panel) {
  const tab = (title: string) => panel.page.locator('.tab', { hasText: title });
  const reload = () => panel.editor.reloadWindow();

  it('follows the active file, unless it is locked', async () => {
    await panel.show('first.world', HANDOUT);
    await panel.open('second.world', HANDOUT);
    await panel.sees('h1', 'second.world');
    await panel.button('Lock to this file').click();
    await tab('[Board second.world]').waitFor();
    await panel.open('third.world', HANDOUT);
    await panel.field('Step').fill('5');
    await panel.sees('h1', 'second.world');
  });

  it('comes back at its file and step after being hidden', async () => {
    await tab('[Board second.world]').click();
    await panel.editor.palette('View: Move Editor into Previous Group');
    await tab('third.world').click();
    await panel.page.locator('iframe.webview:visible').waitFor({ state: 'hidden' });
    await tab('[Board second.world]').click();
    await panel.isAtStep(5);
    await panel.editor.palette('View: Move Editor into Next Group');
    for (const pressed of [false, true]) {
      await panel.editor.palette('Gridworld: Lock or unlock the board to its file');
      await panel.find(`[aria-label^=Lock][aria-pressed=${pressed}]`).waitFor();
    }
  });

  it('and after a reload', async () => {
    await panel.editor.palette('File: Save All Files');
    await panel.page.locator('.tab.dirty').first().waitFor({ state: 'detached' });
    await reload();
    await panel.sees('h1', 'second.world');
    await panel.isAtStep(5);
    await panel.button('Lock to this file').click();
    await tab('[Board second.world]').waitFor({ state: 'detached' });
  });

  it('keeps a step that was taken just before a reload', async () => {
    await panel.button('Step back').click();
    await panel.isAtStep(4);
    await panel.focusText();
    await panel.editor.reload();
    await panel.isAtStep(4);
  });

  it('comes back on the file that it followed while it was hidden', async () => {
    await tab('Board second.world').click();
    await panel.editor.palette('View: Move Editor into Previous Group');
    await panel.open('fourth.world', HANDOUT);
    await tab('Board fourth.world').waitFor();
    await reload();
    await tab('Board ').click();
    await panel.sees('h1', 'fourth.world');
    await panel.isAtStep(1);
    await panel.editor.palette('View: Move Editor into Next Group');
  });

  it('goes with a renamed file, and outlives a closed or deleted one', async () => {
    await panel.show('before.world', HANDOUT);
    await panel.field('Step').fill('3');
    await panel.focusText();
    await panel.rename('before.world', 'after.world');
    await panel.sees('h1', 'after.world');
    await panel.isAtStep(3);

    await panel.button('Lock to this file').click();
    await tab('[Board after.world]').waitFor();
    await panel.page.locator('.tab[data-resource-name="after.world"]').click({ button: 'middle' });
    await panel.button('Step forward').click();
    await panel.isAtStep(4);
    rmSync(path.join(panel.editor.folder, 'after.world'));
    await panel.sees('.notice', 'after.world is gone');
    await panel.sees('.outcome', 'Rabbit got away');
    await panel.button('Lock to this file').click();
  });

  it("keeps a file's text as text", async () => {
    await panel.show('markup.robot', 'MAP 1 2\n_G\nROBOT 0 0 EAST\n<b>bold</b>\n');
    await panel.button('Step forward').click();
    await panel.sees('.card', 'Unknown command: <b>bold</b>');
    assert.equal(await panel.find('b').count(), 0);
  });

  it('glides from step to step, unless motion is reduced', async () => {
    await panel.show('still.world', HANDOUT);
    const picturesOfAStep = () =>
      panel.button('Step forward').evaluate(async (button) => {
        const seen = new Set();
        button.click();
        for (let frame = 0; frame < 6; frame++) {
          seen.add(document.querySelectorAll('canvas')[1].toDataURL());
          await new Promise(requestAnimationFrame);
        }
        return seen.size;
      });
    assert.ok((await picturesOfAStep()) > 1);
    await panel.page.emulateMedia({ reducedMotion: 'reduce' });
    assert.equal(await picturesOfAStep(), 1);
    await panel.page.emulateMedia({ reducedMotion: null });
  });
}
