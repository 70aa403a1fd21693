import assert from 'node:assert/strict';
import type { Workbench } from './workbench';

export const BAD_WORLD = 'ROWS 51\nCOLS 10\nRABBIT 3 4\nFOX 10 10\nHOLE 1 10\n';

/** A student's first minute, which must be the same wherever the extension runs. `name` holds BAD_WORLD. */
export async function mendAndRun(editor: Workbench, name: string) {
  const { page } = editor;
  await editor.open(name);
  const squiggle = editor.text.locator('.squiggly-error').first();
  await squiggle.hover({ force: true });
  const hover = await page.locator('.monaco-hover:visible .marker').first().innerText();
  assert.match(hover, /ERROR: Row or Column in input file was illegal\./);

  await editor.goTo(1, 6);
  await page.keyboard.press('Shift+End');
  await page.keyboard.type('10');
  await squiggle.waitFor({ state: 'detached' });

  await editor.clickTitleButton('Run simulation');
  assert.match(await outcome(editor, 'Rabbit'), /Rabbit got away/);
}

/** The board's outcome, once it mentions `word`. */
export function outcome(editor: Workbench, word: string) {
  return editor.webview.locator('.outcome', { hasText: word }).innerText();
}

/** The labels that the palette offers for our commands. */
export async function offeredCommands(editor: Workbench) {
  await editor.search('>Gridworld: ', 'Gridworld: New rabbit world');
  const labels = await editor.quickInput.locator('.monaco-list-row .label-name').allInnerTexts();
  await editor.page.keyboard.press('Escape');
  return labels;
}
