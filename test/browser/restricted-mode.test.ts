import assert from 'node:assert/strict';
import { type Editor, startEditor } from './support/editor';
import { BAD_WORLD, mendAndRun } from './support/first-game';

describe('Restricted Mode', () => {
  let editor: Editor;

  before(async () => {
    const settings = { 'security.workspace.trust.startupPrompt': 'never' };
    editor = await startEditor({
      files: { 'input.txt': BAD_WORLD, 'rabbit.cpp': 'void rabbit(string, string) {}' },
      settings,
      workspaceTrust: true,
    });
    await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  });
  after(() => editor?.stop());

  it('checks and plays input.txt', () => mendAndRun(editor, 'input.txt'));

  it('refuses to run a program on it', async () => {
    await editor.palette('Gridworld: Run my program on this file');
    await editor.notification('you have to trust it first').waitFor();
    await editor.palette('Notifications: Clear All Notifications');
  });

  it('refuses to test a solution', async () => {
    await editor.open('rabbit.cpp');
    await editor.clickTitleButton('Test my solution');
    await editor.notification('you have to trust it first').waitFor();
    assert.equal(await editor.page.locator('.test-explorer').count(), 0);
  });
});
