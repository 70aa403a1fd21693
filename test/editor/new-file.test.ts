import assert from 'node:assert/strict';
import { commands, window } from 'vscode';
import { closeAll } from './support/documents';

describe('File > New File', () => {
  afterEach(closeAll);

  for (const [command, language, header] of [
    ['gridworld.newWorld', 'gridworld-world', 'ROWS 8'],
    ['gridworld.newRobot', 'gridworld-robot', 'MAP 4 5'],
  ]) {
    it(`opens an untitled ${language} document`, async () => {
      await commands.executeCommand(command);
      const { document } = window.activeTextEditor!;
      assert.deepEqual(
        [document.isUntitled, document.languageId, document.lineAt(0).text],
        [true, language, header],
      );
    });
  }
});
