import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { type Editor, startEditor } from './support/editor';
import { BAD_WORLD, mendAndRun, offeredCommands, outcome } from './support/first-game';

const example = (name: string) => readFileSync(`examples/${name}`, 'utf8');

describe('The installed package', () => {
  let editor: Editor;
  const language = (name: string) => editor.page.locator('[id="status.editor.mode"]', { hasText: name });

  before(async () => {
    const files = {
      'notes.txt': 'Rows of desks, and a map of the campus.\n',
      'bad.world': BAD_WORLD,
      'treasure.robot': example('treasure-run.robot'),
      'printed.robot':
        'MAP 3 3\r\n__G\r\n___\r\nD__\r\nROBOT 1 1 NORTH-EAST\r\nMOVE 1\r\nPICKUP\r\nMOVE -2\r\nPICKUP\r\nQUIT',
      'typed.robot': 'MAP 1 2\n_G\nROBOT 0 0 EAST\n',
      'other.txt': example('caught.world'),
      'input.txt': example('handout.world'),
    };
    editor = await startEditor({ files, settings: { 'workbench.editor.enablePreview': false } });
  });
  after(() => editor?.stop());

  it('starts no server for prose', async () => {
    await editor.open('notes.txt');
    // A restart has finished any start that was under way.
    await editor.palette('Gridworld: Restart language server');
    await editor.palette('Gridworld: Show language server log');
    const log = editor.page.locator('.output-view .view-lines');
    await editor.page
      .locator('.part.panel select:visible option:checked', { hasText: 'Gridworld' })
      .waitFor({ state: 'attached' });
    assert.equal((await log.innerText()).trim(), '');
    await editor.open('bad.world');
    await log.getByText('The language server has started').waitFor();
    await editor.palette('View: Toggle Panel Visibility');
  });

  it('squiggles a bad ROWS line, and plays the mended world', () => mendAndRun(editor, 'bad.world'));

  it('plays a robot file from the shortcut', async () => {
    await editor.open('treasure.robot');
    await editor.page.keyboard.press('ControlOrMeta+Alt+Enter');
    assert.match(await outcome(editor, 'Gold'), /You picked up 4 Gold and 3 Diamonds\./);
  });

  it('plays a robot file as the printed handout spells it, beside the file', async () => {
    await editor.open('printed.robot');
    await editor.clickTitleButton('Run simulation');
    await editor.webview.locator('h1', { hasText: 'printed.robot' }).waitFor({ state: 'attached' });
    await editor.webview.locator('.outcome[data-reached]', { hasText: '1 Gold and 1 Diamonds' }).waitFor();
    // The lens comes from the same analysis as the problems.
    await editor.text.locator('.codelens-decoration', { hasText: 'Nothing is left' }).waitFor();
    assert.equal(await editor.text.locator('[class*=squiggly-]').count(), 0);
    assert.ok((await editor.text.boundingBox()).x < (await editor.webview.locator('.stage').boundingBox()).x);
  });

  it('plays a world pasted into a new document, from its code lens', async () => {
    await editor.palette('File: New Untitled Text File');
    await language('Plain Text').waitFor();
    await editor.paste(example('caught.world'));
    await editor.text.locator('.codelens-decoration a', { hasText: 'Run simulation' }).click();
    assert.match(await outcome(editor, 'Foxes'), /Foxes got the rabbit/);
  });

  it('offers both kinds under File > New File', async () => {
    await editor.palette('Create: New File...');
    await editor.quickInput.getByText('Rabbit World').waitFor();
    await editor.quickInput.getByText('Robot Map').click();
    await language('Gridworld Robot').waitFor();
  });

  it('starts a new line at Enter, whatever completion offers', async () => {
    const { page } = editor;
    await editor.open('typed.robot');
    await editor.goToEnd();
    for (const [line, offer] of [
      ['pickup', 'PICKUP'],
      ['ROTATE 13', '135'],
    ]) {
      await page.keyboard.type(line);
      await page.locator('.suggest-widget.visible .monaco-list-row', { hasText: offer }).first().waitFor();
      await page.keyboard.press('Enter');
    }
    await page.locator('[id="status.editor.selection"]', { hasText: 'Ln 6, Col 1' }).waitFor();
  });

  it('offers Test my solution', async () => {
    assert.ok((await offeredCommands(editor)).includes('Gridworld: Test my solution'));
  });

  it('remembers across a reload that Plain Text was chosen by hand', async () => {
    await editor.open('input.txt');
    await language('Gridworld World').click();
    await editor.quickInput.getByPlaceholder('Select Language Mode').fill('Plain Text');
    await editor.page.keyboard.press('Enter');
    await language('Plain Text').waitFor();
    await editor.open('other.txt');
    await language('Gridworld World').waitFor();

    await editor.reload();
    await editor.open('input.txt');
    await editor.open('other.txt');
    await language('Gridworld World').waitFor();
    await editor.open('input.txt');
    await language('Plain Text').waitFor();
  });
});
