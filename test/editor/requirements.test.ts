import assert from 'node:assert/strict';
import { commands, languages, Position, Uri, workspace } from 'vscode';
import { closeAll, openFile, replaceText, untilProblems, withSetting } from './support/documents';

const header = (size: number) => `void rabbit(string, string);\nconst int SIZE = ${size};\n`;
const HELPER = '#include "rabbit.h"\nvoid load() { char board[SIZE][SIZE]; }\n';

describe('Requirements on the code', () => {
  afterEach(closeAll);

  it('marks a helper by its header, follows the header, and leaves another exercise alone', async () => {
    const lab = await openFile('follows/lab.cpp', 'int* global; int main() {}');
    const rabbit = await openFile('follows/rabbit.h', header(60));
    await commands.executeCommand('workbench.action.keepEditor');
    const helper = await openFile('follows/load.cpp', HELPER);
    const [problem] = await untilProblems(helper.uri, 1);
    assert.deepEqual([problem.code, helper.getText(problem.range)], ['board-array', 'board']);
    assert.deepEqual(languages.getDiagnostics(lab.uri), []);
    assert.deepEqual(
      await commands.executeCommand('vscode.executeHoverProvider', helper.uri, new Position(1, 20)),
      [],
    );

    await replaceText(rabbit, header(50));
    await untilProblems(helper.uri, 0);
  });

  it('reads a header that is not open, also after a restart, until the setting is off', async () => {
    const folder = workspace.workspaceFolders![0].uri;
    await workspace.fs.writeFile(Uri.joinPath(folder, 'closed/include/rabbit.h'), Buffer.from(header(60)));
    const helper = await openFile('closed/src/load.cpp', HELPER);
    await untilProblems(helper.uri, 1);
    await commands.executeCommand('gridworld.restartServer');
    await replaceText(helper, `${HELPER}int steps;`);
    await untilProblems(helper.uri, 2);
    await withSetting(
      'gridworld.checkRequirements',
      false,
      async () => void (await untilProblems(helper.uri, 0)),
    );
  });
});
