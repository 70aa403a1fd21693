import assert from 'node:assert/strict';
import { languages, type TextDocument, window, workspace } from 'vscode';
import {
  closeAll,
  openFile,
  openUntitled,
  replaceText,
  untilLanguage,
  withSetting,
} from './support/documents';

const WORLD = 'ROWS 3\nCOLS 3\nRABBIT 1 1\nHOLE 1 2\nFOX 3 3\n';
const ROBOT = 'MAP 1 2\n_G\nROBOT 0 0 EAST\nQUIT\n';

/** Changes of language are served in order, so one that was asked for has happened when a later one has. */
async function settledLanguage(document: TextDocument) {
  await untilLanguage(await languages.setTextDocumentLanguage(await openUntitled(''), 'ini'), 'ini');
  return document.languageId;
}

describe('Plain text that starts like a game', () => {
  afterEach(closeAll);

  it('is claimed when input.txt opens', async () => {
    const document = await openFile('input.txt', WORLD);
    await untilLanguage(document, 'gridworld-world');
    assert.equal(await settledLanguage(document), 'gridworld-world');
  });

  it('is claimed when it is saved as UTF-16', async () => {
    const document = await openFile('wide.txt', Buffer.from(`\uFEFF${ROBOT}`, 'utf16le'));
    assert.equal(await settledLanguage(document), 'gridworld-robot');
  });

  it('is claimed when pasted, and follows a paste of the other kind', async () => {
    const document = await openUntitled('');
    await replaceText(document, ROBOT);
    assert.equal(await settledLanguage(document), 'gridworld-robot');
    await replaceText(document, WORLD);
    assert.equal(await settledLanguage(document), 'gridworld-world');
  });

  it('is claimed in a new document whose language is only the default for new files', () =>
    withSetting('files.defaultLanguage', 'markdown', async () => {
      assert.equal(await settledLanguage(await openUntitled(WORLD, 'markdown')), 'gridworld-world');
    }));

  it('is claimed after VS Code has guessed a language for its first lines', async () => {
    const document = await openUntitled('MAP 1 2\n');
    await languages.setTextDocumentLanguage(document, 'bat');
    await replaceText(document, ROBOT);
    assert.equal(await settledLanguage(document), 'gridworld-robot');
  });

  it('keeps a language chosen for a new document, before or after it holds a game', async () => {
    for (const text of ['', 'Notes\n', WORLD]) {
      const document = await openUntitled(text);
      await settledLanguage(document);
      await languages.setTextDocumentLanguage(document, 'markdown');
      await replaceText(document, ROBOT);
      assert.equal(await settledLanguage(document), 'markdown');
    }
  });

  it('stays prose where it is prose', async () => {
    const document = await openFile('notes.txt', 'Map of the campus\nRows of desks, and a rabbit.\n');
    assert.equal(await settledLanguage(document), 'plaintext');
  });

  it('keeps a language chosen by hand, Plain Text included', async () => {
    for (const language of ['plaintext', 'markdown']) {
      const document = await openFile(`${language}.txt`, WORLD);
      await untilLanguage(document, 'gridworld-world');
      await languages.setTextDocumentLanguage(document, language);
      await replaceText(document, ROBOT);
      assert.equal(await settledLanguage(document), language);
    }
  });

  it('keeps a language chosen in files.associations', () =>
    withSetting('files.associations', { 'mine.txt': 'plaintext' }, async () => {
      assert.equal(await settledLanguage(await openFile('mine.txt', WORLD)), 'plaintext');
    }));

  it('is left alone while the setting is off', async () => {
    await withSetting('gridworld.detectPlainText', false, async () => {
      await openFile('off.txt', WORLD);
      assert.equal(await settledLanguage(window.activeTextEditor!.document), 'plaintext');
    });
    const document = workspace.textDocuments.find(({ fileName }) => fileName.endsWith('off.txt'))!;
    assert.equal(await settledLanguage(document), 'gridworld-world');
  });
});
