import { type Editor, startEditor } from './support/editor';
import { BAD_WORLD, mendAndRun } from './support/first-game';

describe('Restricted Mode', () => {
  let editor: Editor;

  before(async () => {
    const settings = { 'security.workspace.trust.startupPrompt': 'never' };
    editor = await startEditor({ files: { 'input.txt': BAD_WORLD }, settings, workspaceTrust: true });
    await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  });
  after(() => editor?.stop());

  it('checks and plays input.txt', () => mendAndRun(editor, 'input.txt'));
});
