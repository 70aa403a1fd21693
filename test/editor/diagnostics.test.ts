import assert from 'node:assert/strict';
import {
  commands,
  DiagnosticSeverity,
  DiagnosticTag,
  EventEmitter,
  FileType,
  Uri,
  window,
  workspace,
} from 'vscode';
import {
  closeAll,
  openFile,
  openUntitled,
  replaceText,
  untilProblems,
  withSetting,
} from './support/documents';

const world = (rows: number) => `ROWS ${rows}\nCOLS 10\nRABBIT 3 4\nFOX 10 10\nHOLE 1 10\n`;

describe('Problems', () => {
  afterEach(closeAll);

  it('marks the bad token of an untitled world, and clears as it is mended', async () => {
    const document = await openUntitled(world(51), 'gridworld-world');
    const [problem] = await untilProblems(document.uri, 1);
    assert.equal(problem.message, 'ERROR: Row or Column in input file was illegal.');
    assert.equal(problem.severity, DiagnosticSeverity.Error);
    assert.equal(document.getText(problem.range), '51');
    assert.equal(problem.relatedInformation![0].message, '51 is more than 50');

    await replaceText(document, world(10));
    await untilProblems(document.uri, 0);
  });

  it('greys out commands after the end', async () => {
    const document = await openFile('late.robot', 'MAP 1 2\n_G\nROBOT 0 0 EAST\nQUIT\nMOVE 1\n');
    const [problem] = await untilProblems(document.uri, 1);
    assert.deepEqual(
      [document.getText(problem.range), problem.tags],
      ['MOVE 1', [DiagnosticTag.Unnecessary]],
    );
  });

  it('follows a course setting', async () => {
    const { uri } = await openFile('swapped.robot', 'MAP 1 3\nG__\nROBOT 2 0 WEST\nQUIT\n');
    const [problem] = await untilProblems(uri, 1);
    assert.equal(problem.severity, DiagnosticSeverity.Error);
    await withSetting(
      'gridworld.rules.robotPosition',
      'columnRow',
      async () => void (await untilProblems(uri, 0)),
    );
  });

  it('gives a Robot Framework file one note', async () => {
    const { uri } = await openFile('login.robot', '*** Test Cases ***\nLog In\n    Open Browser\n');
    const [note] = await untilProblems(uri, 1);
    assert.equal(note.severity, DiagnosticSeverity.Information);
  });

  it('come back after a restart of the server', async () => {
    const document = await openFile('restart.world', world(10));
    await commands.executeCommand('gridworld.restartServer');
    await replaceText(document, world(51));
    const [problem] = await untilProblems(document.uri, 1);
    assert.equal(problem.code, 'illegal-size');
  });

  it('are found in the input.txt of a virtual file system', async () => {
    const content = Buffer.from(world(51));
    const refuse = () => assert.fail('Nothing is written or listed.');
    const fileSystem = workspace.registerFileSystemProvider('virtual', {
      stat: () => ({ type: FileType.File, ctime: 0, mtime: 0, size: content.length }),
      readFile: () => content,
      onDidChangeFile: new EventEmitter<never>().event,
      watch: () => ({ dispose() {} }),
      readDirectory: refuse,
      createDirectory: refuse,
      writeFile: refuse,
      delete: refuse,
      rename: refuse,
    });
    const { document } = await window.showTextDocument(Uri.parse('virtual:/input.txt'));
    const [problem] = await untilProblems(document.uri, 1);
    assert.equal(problem.code, 'illegal-size');
    await closeAll();
    fileSystem.dispose();
  });
});
