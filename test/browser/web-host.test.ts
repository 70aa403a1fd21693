import assert from 'node:assert/strict';
import { type Editor, startEditor } from './support/editor';
import { BAD_WORLD, mendAndRun, offeredCommands } from './support/first-game';

describe('The browser build, in the web worker host', () => {
  let editor: Editor;

  before(async () => {
    const settings = { 'remote.extensionKind': { 'gridworld.gridworld': ['web'] } };
    editor = await startEditor({ files: { 'input.txt': BAD_WORLD }, settings });
  });
  after(() => editor?.stop());

  it('checks and plays input.txt', () => mendAndRun(editor, 'input.txt'));

  it('checks again after a restart of the server', async () => {
    await editor.open('input.txt');
    await editor.palette('Gridworld: Restart language server');
    await editor.paste(BAD_WORLD);
    await editor.text.locator('.squiggly-error').first().waitFor();
  });

  it('does not offer Test my solution', async () => {
    assert.ok(!(await offeredCommands(editor)).includes('Gridworld: Test my solution'));
  });
});
