import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { readFixture } from '../../support/fixture';
import type { Panel } from './panel';

const INTERACTIVE = 'INTERACTIVE_MAP 2 3\n_G_\n__D\nROBOT 0 0 EAST\n';

export function robot(panel: Panel) {
  const highlightsLine = (line: number) =>
    panel.page.waitForFunction((line) => {
      const row = document.querySelector('.view-overlays [class*="TextEditorDecorationType"]')?.parentElement;
      const numbers = [...document.querySelectorAll('.margin-view-overlays > div')];
      return (
        row &&
        numbers.some((number) => number.offsetTop === row.offsetTop && number.textContent === String(line))
      );
    }, line);

  it('highlights the running command, and keeps the tally', async () => {
    await panel.show('script.robot', readFixture('handout.robot'));
    await panel.field('Step').fill('2');
    await highlightsLine(9);
    await panel.sees('.tally', '1 Gold picked up, 1 left');
    await panel.sees('.outcome', 'You picked up 1 Gold and 0 Diamonds.');
    assert.equal(await panel.find('.mark').count(), 2);
  });

  it('shows the board after the command under the cursor, and why it was skipped', async () => {
    await panel.focusText();
    await panel.editor.goTo(13);
    await panel.isAtStep(6);
    await panel.sees('.card', /Unknown command: JUMP.*Skipped/);
    await panel.press('ArrowUp');
    await panel.isAtStep(5);
    await highlightsLine(12);
  });

  it('plays an interactive map by box, history, buttons and keys', async () => {
    await panel.show('live.robot', INTERACTIVE);
    await panel.field('Command').fill('move 9');
    await panel.press('Enter');
    await panel.sees('.card', 'From 0,0 to 0,2: the edge left room for only 2 spaces.');
    await panel.press('ArrowUp');
    assert.equal(await panel.field('Command').inputValue(), 'move 9');
    await panel.button('Move back').click();
    await panel.press('p');
    await panel.sees('.tally', '1 Gold picked up, 0 left');
    await panel.press('q');
    await panel.sees('.outcome', 'You picked up 1 Gold');
    await panel.button('Undo move').click();
    await panel.isAtStep(3);
  });

  it('keeps the moves through an edit, and says so', async () => {
    await panel.focusText();
    await panel.editor.paste(INTERACTIVE.replace('INTERACTIVE_', ''));
    await panel.sees('.notice', 'Your game of 3 moves is kept');
    await panel.editor.paste(INTERACTIVE);
    await panel.isAtStep(3);
  });

  it('has the moves again on a new board, after a rename too', async () => {
    await panel.close();
    await panel.rename('live.robot', 'alive.robot');
    await panel.editor.clickTitleButton('Open board preview');
    await panel.sees('h1', 'alive.robot');
    await panel.isAtStep(3);
  });

  it('saves the game as a script', async () => {
    await panel.button('Save game as a script').click();
    const script = readFileSync(await panel.saveAs('played.robot'), 'utf8');
    assert.equal(script, `${INTERACTIVE.replace('INTERACTIVE_', '')}move 9\nMOVE -1\nPICKUP\nQUIT\n`);
    await panel.sees('h1', 'played.robot');
  });

  it('keeps the moves on an untitled map when it is saved, even with the board locked', async () => {
    await panel.focusText();
    await panel.editor.palette('File: New Untitled Text File');
    await panel.page.locator('.monaco-editor.focused[data-uri^="untitled"]').waitFor();
    await panel.editor.paste(INTERACTIVE);
    await panel.button('Move forward').click();
    await panel.button('Lock to this file').click();
    await panel.focusText();
    await panel.press('ControlOrMeta+S');
    await panel.answerDialog('kept.robot');
    await panel.sees('h1', 'kept.robot');
    await panel.isAtStep(1);
    await panel.button('Lock to this file').click();
  });

  it('discards the moves that can no longer run, when asked', async () => {
    await panel.focusText();
    await panel.editor.paste(INTERACTIVE.replace('INTERACTIVE_', ''));
    await panel.button('Discard').click();
    await panel.sees('.notice', 'Cleared 1 move');
  });

  it('has a way back from New game', async () => {
    await panel.show('again.robot', INTERACTIVE);
    await panel.button('Move forward').dblclick();
    for (const wayBack of ['Bring back', 'Undo move']) {
      await panel.button('New game').click();
      await panel.isAtStep(0);
      await panel.button(wayBack).click();
      await panel.isAtStep(2);
    }
  });

  it('starts a new file without the moves of a deleted one of its name', async () => {
    await panel.show('other.robot', INTERACTIVE);
    await panel.page.locator('.tab[data-resource-name="again.robot"]').click({ button: 'middle' });
    rmSync(path.join(panel.editor.folder, 'again.robot'));
    await panel.page.locator('.explorer-item', { hasText: 'again.robot' }).waitFor({ state: 'detached' });
    await panel.show('again.robot', INTERACTIVE);
    await panel.find('[aria-valuetext="Step 0 of 0"]').waitFor();
  });
}
