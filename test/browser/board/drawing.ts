import assert from 'node:assert/strict';
import type { Panel } from './panel';

const WORLD = 'ROWS 5\nCOLS 6\nrabbit 3 2\nFOX 5 6\nFOX 1 1\nHOLE 3 6\n';

export function drawing(panel: Panel) {
  it('paints a stroke as one undo step, and shows its outcome before it ends', async () => {
    await panel.show('draw.world', WORLD);
    await panel.sees('.outcome', 'Foxes got the rabbit');
    await panel.button('Draw').click();
    await panel.button('Erase').click();
    await panel.pointAt(5, 6);
    await panel.page.mouse.down();
    await panel.sees('.outcome', 'Rabbit got away');
    await panel.press('Escape');
    await panel.page.mouse.up();

    await panel.button('Bush').click();
    await panel.stroke([4, 1], [4, 3]);
    const hedge = 'BUSH 4 1\nBUSH 4 2\nBUSH 4 3\n';
    await panel.stroke([2, 5]);
    await panel.fileReads(`${WORLD}${hedge}BUSH 2 5\n`);
    await panel.press('ControlOrMeta+Z');
    await panel.fileReads(WORLD + hedge);
    await panel.button('Undo').click();
    await panel.fileReads(WORLD);
  });

  it('keeps the keys that follow Ctrl+Z out of the file', async () => {
    await panel.stroke([1, 3]);
    await panel.press('ControlOrMeta+Z', '4', 'ArrowRight', 'Enter', 'ControlOrMeta+Z', 'ControlOrMeta+Y');
    await panel.fileReads(WORLD.replace('HOLE', 'FOX 1 4\nHOLE'));
    await panel.press('ControlOrMeta+Z', 'ControlOrMeta+Z');
    await panel.sees('.warning', 'There is no stroke to undo');
    await panel.fileReads(WORLD);
  });

  it('undoes in the Rows field what is half typed, and then the file', async () => {
    await panel.field('Rows').fill('7');
    await panel.press('Enter');
    await panel.fileReads(WORLD.replace('ROWS 5', 'ROWS 7'));
    await panel.field('Rows').fill('3');
    await panel.press('ControlOrMeta+Z');
    assert.equal(await panel.field('Rows').inputValue(), '7');
    await panel.press('ControlOrMeta+Z');
    await panel.fileReads(WORLD);
    await panel.sees('[aria-label^="Board, 5 by 6"]', '');
    assert.equal(await panel.field('Rows').inputValue(), '5');
  });

  it("moves, erases and resizes, and keeps the foxes' order", async () => {
    await panel.button('Move').click();
    await panel.stroke([5, 6], [4, 4], [5, 1]);
    await panel.stroke([3, 2], [2, 2]);
    await panel.button('Erase').click();
    await panel.stroke([3, 6]);
    await panel.sees('.outcome', 'ERROR: Hole was missing from input file.');
    await panel.field('Rows').fill('12');
    await panel.press('Enter');
    await panel.fileReads('ROWS 12\nCOLS 6\nrabbit 2 2\nFOX 5 1\nFOX 1 1\n');
  });

  it('draws by the keyboard alone', async () => {
    await panel.show('keys.robot', 'MAP 2 4\n____\n____\nROBOT 0 0 EAST\nQUIT\n');
    await panel.button('Draw').press('Enter');
    await panel.stage.focus();
    await panel.press('ArrowUp', 'ArrowUp', ...Array(4).fill('ArrowLeft'));
    await panel.sees('.announcer', 'Row 0, column 0: robot.');
    await panel.press('1', 'Enter', 'ArrowDown', 'Enter', ']');
    await panel.press('3', 'ArrowRight');
    await panel.page.keyboard.down('Shift');
    await panel.press('ArrowRight', 'ArrowRight');
    await panel.page.keyboard.up('Shift');
    await panel.press('Delete', '4', 'ArrowUp', 'Space');
    await panel.fileReads('MAP 2 4\n___D\n_GG_\nROBOT 1 0 SOUTHEAST\nQUIT\n');
  });

  it('turns the robot by a click', async () => {
    await panel.button('Robot').click();
    await panel.stroke([1, 0]);
    await panel.fileReads('MAP 2 4\n___D\n_GG_\nROBOT 1 0 SOUTH\nQUIT\n');
  });

  it('leaves the same picture after many small repaints as after a whole one', async () => {
    const strayPixels = await panel.button('Characters').evaluate((characters) => {
      const ground = document.querySelector('canvas');
      const {
        data: patched,
        width,
        height,
      } = ground.getContext('2d').getImageData(0, 0, ground.width, ground.height);
      characters.click();
      characters.click();
      const whole = ground.getContext('2d').getImageData(0, 0, width, height).data;
      // Curves are smoothed a little differently under a clip.
      return whole.filter((value, index) => Math.abs(value - patched[index]) > 8).length;
    });
    assert.equal(strayPixels, 0);
  });

  it("keeps the file's spelling of the diagonals", async () => {
    await panel.show('hyphen.robot', 'MAP 1 2\n_G\nROBOT 0 0 NORTH-EAST\n');
    await panel.editor.palette('Gridworld: Draw on the board');
    await panel.button('Turn the robot right').dblclick();
    await panel.fileReads('MAP 1 2\n_G\nROBOT 0 0 SOUTH-EAST\n');
  });

  it('leaves a read-only file as it is, and says so', async () => {
    await panel.show('read-only.world', WORLD);
    await panel.focusText();
    await panel.editor.palette('File: Set Active Editor Read-only in Session');
    await panel.button('Draw').click();
    await panel.button('Bush').click();
    await panel.stroke([4, 1]);
    await panel.sees('.warning', 'read-only');
    await panel.fileReads(WORLD);
  });
}
