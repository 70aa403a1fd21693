// Takes the manual's pictures in the packaged extension: `npm run pictures`.
import { readFileSync } from 'node:fs';
import type { Locator } from 'playwright-core';
import { Panel } from './board/panel';
import { startEditor } from './support/editor';

/** The README has three of these side by side. */
const COLUMN = { width: 500, height: 770 };

const BAD_WORLD = 'ROWS 6\nCOLS 8\nRABBIT 7 2\nHOLE 1 8\nFOX 6 8\nBUSH 3 4\n';
const BAD_CODE = `#include "rabbit.h"

const int NUM_FOXES = 25;
int foxCount;

void rabbit(string input, string output)
{
}
`;
const MEADOW = `ROWS 7 COLS 8 RABBIT 6 1 HOLE 2 8 FOX 7 8 FOX 7 4
BUSH 2 5 BUSH 2 6 BUSH 3 6 BUSH 4 3 BUSH 5 3 BUSH 6 3 BUSH 6 4 BUSH 6 5 BUSH 5 7`;

const read = (file: string) => readFileSync(file, 'utf8');

const editor = await startEditor({
  files: {
    'input.txt': BAD_WORLD,
    'draft/rabbit.cpp': BAD_CODE,
    'rabbit/rabbit.h': read('test/solutions/rabbit/plain/rabbit.h'),
    'rabbit/rabbit.cpp': read('test/solutions/rabbit/plain/rabbit.cpp').replace(
      'distance < best',
      'distance <= best',
    ),
  },
  settings: {
    'workbench.colorTheme': 'Light Modern',
    'workbench.activityBar.location': 'hidden',
    'editor.hover.above': false,
    'editor.codeLens': false,
    'editor.scrollBeyondLastLine': false,
    'editor.minimap.enabled': false,
    'editor.occurrencesHighlight': 'off',
    'breadcrumbs.enabled': false,
    'testing.automaticallyOpenTestResults': 'neverOpen',
  },
  browser: { deviceScaleFactor: 1.25, reducedMotion: 'reduce' },
});
const { page } = editor;
const panel = Object.assign(new Panel(), { editor });
const editors = page.locator('.part.editor');
const lastColumn = editors.locator('.editor-group-container').last();

async function take(name: string, subject: Locator) {
  await page.mouse.move(0, 0);
  await subject.screenshot({ path: `docs/images/${name}.png` });
  await editor.palette('View: Close All Editor Groups');
}

async function showProblem(file: string) {
  await editor.open(file);
  await editor.text.locator('.squiggly-error, .squiggly-warning').first().waitFor();
  await page.keyboard.press('Alt+F8');
  await editor.text.locator('.marker-widget').waitFor();
}

async function squiggle() {
  await page.setViewportSize(COLUMN);
  await showProblem('input.txt');
  await editor.palette('View: New Editor Group Below');
  await showProblem('draft/rabbit.cpp');
  // A hover wraps this longer message.
  await page.keyboard.press('Escape');
  await editor.palette('Show or Focus Hover');
  await page.locator('.monaco-hover:visible .marker').waitFor();
  await take('squiggle', editors);
}

async function board() {
  await page.setViewportSize({ ...COLUMN, width: 2 * COLUMN.width });
  await panel.show('meadow.world', MEADOW);
  await panel.button('Rabbit').click();
  await panel.stage.focus();
  await panel.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await panel.isAtStep(5);
  await panel.focusText();
  await take('board', lastColumn);
}

async function comparison() {
  await editor.open('rabbit/rabbit.cpp');
  await editor.clickTitleButton('Test my solution');
  await panel.sees('.explanation', 'Likely mistake');
  await editor.palette('View: Close Primary Side Bar');
  await panel.resize(COLUMN.width);
  await take('comparison', lastColumn);
}

async function robot() {
  await page.setViewportSize({ width: 1300, height: 780 });
  await panel.show('treasure-run.robot', read('examples/treasure-run.robot'));
  await panel.resize(860);
  await panel.focusText();
  await editor.goTo(19);
  await panel.isAtStep(10);
  await take('robot', editors);
}

try {
  await editor.palette('View: Close Primary Side Bar');
  for (const picture of [squiggle, board, comparison, robot]) await picture();
} finally {
  await editor.stop();
}
