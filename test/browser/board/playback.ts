import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readFixture } from '../../support/fixture';
import type { Panel } from './panel';

const HANDOUT = readFixture('handout.world');

export function playback(panel: Panel) {
  it('opens paused, and Run simulation plays to the outcome', async () => {
    await panel.show('play.world', HANDOUT);
    await panel.isAtStep(1);
    await panel.button('Play').waitFor();
    await panel.editor.clickTitleButton('Run simulation');
    await panel.button('Pause').waitFor();
    await panel.sees('.outcome[data-reached]', 'Rabbit got away');
    await panel.isAtStep(7);
  });

  it('steps by its buttons, its slider and the keys, and announces each step', async () => {
    await panel.button('Step back').click();
    await panel.isAtStep(6);
    await panel.button('Restart').click();
    await panel.button('Step forward').click();
    await panel.sees('.announcer', 'Step 2. Rabbit at row 2, column 5. Fox 1 at row 9, column 9.');
    await panel.field('Step').fill('4');
    await panel.stage.focus();
    for (const [key, step] of Object.entries({ ArrowRight: 5, End: 7, ArrowLeft: 6, Home: 1 })) {
      await panel.press(key);
      await panel.isAtStep(step);
    }
    await panel.press('Space');
    await panel.button('Pause').waitFor();
    await panel.press('Space');
    await panel.button('Play').waitFor();
  });

  it('switches the trails and the plain characters', async () => {
    await panel.field('Step').fill('4');
    const pictures = new Set([await panel.picture()]);
    for (const name of ['Trails', 'Characters', 'Trails', 'Characters']) {
      await panel.button(name).click();
      pictures.add(await panel.picture());
    }
    assert.equal(pictures.size, 4);
  });

  it('follows typing at the same step, and links an error to its line', async () => {
    await panel.focusText();
    await panel.editor.goTo(2, 8);
    await panel.press('0');
    await panel.sees(
      '.outcome',
      /ERROR: Row or Column in input file was illegal\.\s*Line 2: 100 is more than 50/,
    );
    await panel.button('Line 2').click();
    await panel.page.locator('.statusbar', { hasText: '(3 selected)' }).waitFor();
    await panel.page.keyboard.type('10');
    await panel.sees('.outcome', 'Rabbit got away');
    await panel.isAtStep(4);
  });

  it('shows, copies and saves the exact transcript', async () => {
    const expected = readFixture('handout.world.out');
    await panel.button('Transcript').click();
    assert.equal(await panel.find('.transcript pre').textContent(), expected);
    await panel.button('Copy transcript').click();
    await panel.page.locator('.statusbar', { hasText: 'Copied the transcript' }).waitFor();
    assert.equal(await panel.page.evaluate('navigator.clipboard.readText()'), expected);
    await panel.button('Save transcript').click();
    assert.equal(readFileSync(await panel.saveAs('saved.out'), 'utf8'), expected);
    await panel.button('Transcript').click();
  });

  it('explains a clicked actor, and reveals its line', async () => {
    await panel.show('tie.world', 'ROWS 6\nCOLS 5\nHOLE 1 3\nBUSH 4 3\nRABBIT 5 3\nFOX 6 1\n');
    await panel.stroke([5, 3]);
    await panel.sees('.why', 'Up-right and up-left tie at 3.16; up-right comes first clockwise.');
    assert.equal(await panel.find('.neighbours li').count(), 8);
    await panel.sees('.neighbours .blocked', '1 up, 3.00 bush');
    await panel.sees('.neighbours .chosen', '2 up-right, 3.16 chosen');
    await panel.focusText();
    await panel.page.locator('.statusbar', { hasText: 'Ln 5,' }).waitFor();
    await panel.field('Actor to explain').selectOption('Fox 1');
    await panel.sees('.why', 'Up-right is the closest free cell to the rabbit, at 2.24.');
  });

  it('zooms and pans the largest map, and pages or refuses its transcript', async () => {
    const rows = `${'_________G'.repeat(100)}\n`.repeat(1000);
    await panel.show('largest.robot', `MAP 1000 1000\n${rows}ROBOT 5 5 EAST\n${'MOVE 1\n'.repeat(30)}QUIT\n`);
    const fitted = await panel.picture();
    await panel.stage.focus();
    await panel.press(...Array(10).fill('+'));
    const zoomed = await panel.picture();
    await panel.press('Shift+ArrowDown');
    assert.equal(new Set([fitted, zoomed, await panel.picture()]).size, 3);
    await panel.button('Fit the board').click();
    await panel.find('.stage:not([data-zoomed])').waitFor();

    await panel.button('Transcript').click();
    await panel.button('Later in the transcript').click();
    await panel.sees('.pager', 'Step 0 of 31, part 2 of');
    await panel.button('Save transcript').click();
    await panel.page.locator('.notification-toast', { hasText: 'larger than 64 MB' }).waitFor();
    await panel.button('Transcript').click();
    await panel.editor.palette('Notifications: Clear All Notifications');
  });

  it('exports the whole board as a PNG', async () => {
    await panel.button('Export as PNG').click();
    const png = readFileSync(await panel.saveAs('board.png'));
    assert.equal(png.toString('latin1', 1, 4), 'PNG');
    assert.ok(png.readUInt32BE(16) > 2000, 'two pixels for each column');
  });
}
