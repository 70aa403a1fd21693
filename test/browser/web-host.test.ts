import assert from 'node:assert/strict';
import { type Editor, startEditor } from './support/editor';
import { BAD_WORLD, mendAndRun, offeredCommands } from './support/first-game';

describe('The browser build, in the web worker host', () => {
  let editor: Editor;

  before(async () => {
    const settings = { 'remote.extensionKind': { 'gridworld.gridworld': ['web'] } };
    editor = await startEditor({
      files: {
        'input.txt': BAD_WORLD,
        'rabbit.h': 'void rabbit(string, string);\nconst int N = 60;',
        'board.cpp': '#include "rabbit.h"\nvoid load() { char board[N][N]; }',
      },
      settings,
    });
  });
  after(() => editor?.stop());

  it('checks and plays input.txt', () => mendAndRun(editor, 'input.txt'));

  it('checks again after a restart of the server', async () => {
    await editor.open('input.txt');
    await editor.palette('Gridworld: Restart language server');
    await editor.paste(BAD_WORLD);
    await editor.text.locator('.squiggly-error').first().waitFor();
  });

  it("checks the requirements on C++, with a header's constants", async () => {
    await editor.open('board.cpp');
    await editor.text.locator('.squiggly-error').waitFor();
    await editor.paste('#include "rabbit.h"\nvoid load() { char board[N - 10][N - 10]; }');
    await editor.text.locator('.squiggly-error').waitFor({ state: 'detached' });
  });

  it('offers nothing that needs a compiler', async () => {
    await editor.open('input.txt');
    await editor.text.getByText('Run simulation').waitFor();
    assert.doesNotMatch(String(await offeredCommands(editor)), /Test my solution|Run my program/);
    assert.equal(await editor.text.getByText('Run my program').count(), 0);
  });
});
