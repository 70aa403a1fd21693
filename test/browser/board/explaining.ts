import assert from 'node:assert/strict';
import type { Panel } from './panel';

const CORRIDOR = 'ROWS 1\nCOLS 6\nFOX 1 1\nRABBIT 1 4\nHOLE 1 6\n';

export function explaining(panel: Panel) {
  async function tooltipAt(column: number) {
    await panel.pointAt(1, column);
    await panel.find(`.stage[title^="Row 1, column ${column}"]`).waitFor();
    return panel.stage.getAttribute('title');
  }

  it('says that the picture is mid-round, and names the cells as they are drawn', async () => {
    await panel.show('round.world', CORRIDOR);
    await panel.button('Fox 1').click();
    await panel.sees('.caption', 'Between steps 1 and 2: the rabbit has moved.');
    assert.equal(await tooltipAt(4), 'Row 1, column 4');
    assert.equal(await tooltipAt(5), 'Row 1, column 5: Rabbit');
    await panel.stroke([1, 5]);
    await panel.sees('.sentence', 'hole');
    assert.equal(await panel.find('.caption').innerText(), '');
  });

  it('puts no actor on another when the game ends before the chosen turn', async () => {
    await panel.field('Actor to explain').selectOption('Fox 1');
    await panel.button('Step forward').click();
    await panel.sees('.sentence', 'the rabbit is already home');
    assert.equal(await tooltipAt(6), 'Row 1, column 6: hole');
    assert.equal(await panel.find('.caption').innerText(), '');
  });

  it('leaves the actor list at Escape', async () => {
    await panel.field('Actor to explain').focus();
    await panel.press('Escape', 'ArrowLeft');
    await panel.isAtStep(1);
    assert.equal(await panel.field('Actor to explain').inputValue(), '');
  });
}
