import assert from 'node:assert/strict';
import { pageAround, printPage } from '../../media/playback/pages';
import { analyse, transcriptOf } from '../../server/core/game';
import { transcriptText } from '../../server/core/transcript';
import { readFixture } from '../support/fixture';

function allPages(transcript) {
  const pages = [];
  for (let step = transcript.firstStep; step <= transcript.lastStep;) {
    const [first, last] = pageAround(transcript, step);
    for (let part = 0, parts = 1; part < parts; part++) {
      const page = printPage(transcript, first, last, part);
      pages.push(page.steps.map(({ text }) => text).join(''));
      parts = page.parts;
    }
    step = last + 1;
  }
  return pages;
}

describe("a transcript's pages", () => {
  const wideMap = `MAP 200 200\n${`${'_G'.repeat(100)}\n`.repeat(200)}ROBOT 0 0 EAST\nMOVE 1\nPICKUP\nQUIT\n`;
  const longWalk = `MAP 1 2\n_G\nROBOT 0 0 EAST\n${'ROTATE 45\n'.repeat(2000)}`;

  it('are one for a small game', () => {
    const transcript = transcriptOf(analyse(readFixture('handout.world')), '');
    assert.deepEqual(allPages(transcript), [readFixture('handout.world.out')]);
  });

  for (const [name, text] of Object.entries({
    'many steps': longWalk,
    'steps larger than a page': wideMap,
  })) {
    it(`stay small, and add up to the whole, with ${name}`, () => {
      const transcript = transcriptOf(analyse(text), 'input.txt');
      const pages = allPages(transcript);
      assert.ok(pages.every((page) => page.length < 60_000 && page.endsWith('\n')));
      assert.equal(pages.join(''), transcriptText(transcript));
    });
  }
});
