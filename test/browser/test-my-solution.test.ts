import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { type Editor, startEditor } from './support/editor';
import { TestingView } from './support/testing-view';

const sample = (name: string) => readFileSync(`test/solutions/rabbit/plain/${name}`, 'utf8');
const FILE = 'lab 3/src/rabbit.cpp';
const TIE = 'ROWS 9\nCOLS 11\nRABBIT 5 2\nHOLE 5 6\nBUSH 5 3\nFOX 9 11\n';

describe('Test my solution', () => {
  let editor: Editor;
  let view: TestingView;
  const namedMistake = () =>
    editor.webview.locator('.explanation', { hasText: 'The last of two equally close cells wins' });

  /** Leaves the edit unsaved, as students do. */
  async function testWith(before: string, after: string) {
    const source = sample('rabbit.cpp');
    assert.ok(source.includes(before));
    await editor.open(FILE);
    await editor.paste(source.replace(before, after));
    await editor.clickTitleButton('Test my solution');
  }

  before(async () => {
    const files = { [FILE]: '', 'lab 3/include/rabbit.h': sample('rabbit.h'), 'lab 3/tie.world': TIE };
    editor = await startEditor({ files, settings: { 'files.autoSave': 'off' } });
    view = new TestingView(editor);
  });
  after(() => editor?.stop());

  it('opens the first wrong step and names the mistake', async () => {
    await testWith('distance < best', 'distance <= best');
    await namedMistake().waitFor();
    await editor.webview.locator('.progress', { hasText: 'Next:' }).waitFor();
    await view.row('assignment (Failed)').filter({ hasText: 'parts done' }).waitFor();
    assert.deepEqual(readdirSync(path.join(editor.folder, 'lab 3/src')), ['rabbit.cpp']);
  });

  it('says what went wrong, beside the code and in the column of an open board', async () => {
    await editor.page.locator('.tab', { hasText: 'Wrong in' }).click({ button: 'middle' });
    await editor.palette('Gridworld: New rabbit world');
    await editor.clickTitleButton('Open board preview');
    await editor.webview.locator('.outcome').waitFor();
    await testWith('distance < best', 'distance <= best');
    await editor.page.locator('.tab', { hasText: 'Wrong in' }).waitFor();
    assert.equal(await editor.page.locator('.editor-group-container').count(), 2);
    await editor.page.locator('.tab', { hasText: 'Board ' }).click({ button: 'middle' });
    await editor.webview.locator('.status', { hasText: /First wrong at step \d+/ }).waitFor();
    const explanation = await editor.webview.locator('.explanation').evaluate((section) => ({
      bottom: section.getBoundingClientRect().bottom,
      height: innerHeight,
    }));
    assert.ok(explanation.bottom < explanation.height);
  });

  it("shows a failed case's own boards, with the small example a click away", async () => {
    await editor.page.locator('.tab', { hasText: 'Wrong in' }).click({ button: 'middle' });
    await editor.page.locator('iframe.webview').waitFor({ state: 'detached' });
    await view.filter('tie.world');
    await view.press('tie.world (Failed)', 'Show the first wrong step');
    await namedMistake().waitFor();
    const input = editor.webview.locator('.card', { hasText: 'ROWS' });
    assert.match(await input.innerText(), /ROWS 9\s+COLS 11/);
    await editor.webview.getByRole('button', { name: 'Small example' }).click();
    await input.filter({ hasNotText: 'COLS 11' }).waitFor();
    await view.filter('');
  });

  it("saves the small example in the solution's folder, once", async () => {
    const tab = editor.page.locator('.tab.active', { hasText: 'failing-1.world' });
    for (let click = 0; click < 2; click++) {
      await editor.webview.getByRole('button', { name: 'Open as a file' }).click();
      await tab.click({ button: 'middle' });
      await tab.waitFor({ state: 'detached' });
    }
    const saved = readdirSync(path.join(editor.folder, 'lab 3')).filter((name) => name.startsWith('failing'));
    assert.deepEqual(saved, ['failing-1.world']);
  });

  it('has the view and the comparison back after a reload', async () => {
    await editor.reloadWindow();
    await namedMistake().waitFor();
    await view.show();
    await view.solution('lab 3').waitFor();
  });

  it('plays a case again to show boards that the reload has lost', async () => {
    await editor.page.locator('.tab', { hasText: 'Wrong in' }).click({ button: 'middle' });
    await view.filter('tie.world');
    await view.press('tie.world', 'Show the first wrong step');
    await editor.webview.locator('h1', { hasText: 'tie.world' }).waitFor();
  });

  it('runs one mended case again', async () => {
    await editor.open(FILE);
    await editor.paste(sample('rabbit.cpp'));
    await view.press('tie.world (Failed)', 'Run Test');
    await editor.page.locator('.result-summary').getByText('1/1', { exact: true }).waitFor();
  });

  it('drops the case of a deleted file', async () => {
    rmSync(path.join(editor.folder, 'lab 3/tie.world'));
    await view.row('tie.world').waitFor({ state: 'detached' });
    await view.filter('');
  });

  it('puts a compile error in Problems', async () => {
    await testWith('#include <cmath>', '#error unfinished');
    const problem = view.problem('unfinished');
    assert.match(await problem.innerText(), /Ln \d+, Col \d+/);
  });

  it("puts the compiler's warnings in Problems", async () => {
    await testWith('if (choice < 0) return false;', 'if (choice = -1) return false;');
    await view
      .problem(/Test my solution/)
      .filter({ has: editor.page.locator('.codicon-warning') })
      .first()
      .waitFor();
  });

  it('compiles what was typed just before', async () => {
    await editor.open(FILE);
    await editor.paste(sample('rabbit.cpp'));
    await editor.goToEnd();
    await editor.page.keyboard.press('ControlOrMeta+S');
    await editor.page.keyboard.type('#error typed_last ');
    await editor.clickTitleButton('Test my solution');
    await view.problem('typed_last').waitFor();
  });

  it('goes to the line of a crash, and offers its input', async () => {
    await testWith('string word;', 'string word; int* volatile nowhere = nullptr; *nowhere = 1;');
    await editor.text.locator('.view-line', { hasText: 'nowhere' }).waitFor();
    await editor.webview
      .getByRole('button', { name: /rabbit.cpp:\d+/ })
      .first()
      .waitFor();
    await editor.webview.getByRole('button', { name: 'Open as a file' }).waitFor();
  });

  it('can be cancelled', async () => {
    // Including a pipe holds the compiler still, and opening its other end waits until it has got there.
    const pipe = path.join(editor.folder, '../pipe');
    execFileSync('mkfifo', [pipe]);
    await testWith('#include <cmath>', `#include "${pipe}"`);
    const writer = await open(pipe, 'w');
    await editor.page.getByRole('button', { name: 'Cancel Test Run' }).first().click();
    await assert.rejects(async () => {
      for (;;) await writer.write('\n');
    }, /EPIPE/);
    await writer.close();
    await editor.page.locator('.result-summary').getByText('0/0', { exact: true }).waitFor();
  });

  it('keeps the messages of finished cases after Cancel', async () => {
    // Most cases fail at once. Those on the largest board hold the run open.
    await testWith(
      'bool hasRabbit = false,',
      'for (volatile int side = rows; side == SIZE;); return "?"; bool hasRabbit = false,',
    );
    await view.row('(Failed)').first().waitFor();
    await editor.page.getByRole('button', { name: 'Cancel Test Run' }).first().click();
    await editor.palette('Test: Show Output');
    const rows = editor.page.locator('.test-output-peek-tree .monaco-list-row');
    await rows
      .filter({ hasText: /ERROR|board|output/ })
      .first()
      .waitFor();
  });

  it('lists a broken requirement and the points, though every case passes', async () => {
    await testWith('const int SIZE', 'int calls;\nconst int SIZE');
    await editor
      .notification(/cases passed\. 1 requirement on the code is broken\. Points: 97\.7 of 100/)
      .waitFor();
    await view.row('assignment (Failed)').filter({ hasText: '97.7 of 100 points' }).waitFor();
    await view.filter('global');
    await view
      .row('(Failed)')
      .filter({ hasText: /global/i })
      .waitFor();
    await view.filter('');
    await editor.palette('Notifications: Clear All Notifications');
  });

  it('passes a correct solution, from the palette', async () => {
    await editor.open(FILE);
    await editor.paste(sample('rabbit.cpp'));
    await editor.palette('Gridworld: Test my solution');
    await editor.notification(/All \d+ cases passed/).waitFor();
  });

  it('uses the compiler that is set, and says so if that cannot be run', async () => {
    mkdirSync(path.join(editor.folder, '.vscode'));
    writeFileSync(
      path.join(editor.folder, '.vscode/settings.json'),
      '{ "gridworld.test.compiler": "no-such-compiler" }',
    );
    await editor.reload();
    await editor.open(FILE);
    await editor.clickTitleButton('Test my solution');
    await editor.notification(/gridworld.test.compiler is wrong: "no-such-compiler"/).waitFor();
  });

  it("tries again at a click, and takes the C/C++ extension's compiler", async () => {
    const compiler = path.join(editor.folder, '../my tools/g++');
    mkdirSync(path.dirname(compiler));
    writeFileSync(compiler, '#!/bin/sh\necho used > "$0.log"\nexec g++ "$@"\n', { mode: 0o755 });
    await editor.open('.vscode/settings.json');
    await editor.paste(
      JSON.stringify({ 'C_Cpp.default.compilerPath': compiler, 'editor.lineNumbers': 'off' }),
    );
    await editor.page.keyboard.press('ControlOrMeta+S');
    await editor.text.locator('.line-numbers').first().waitFor({ state: 'hidden' });
    await editor.page.locator('.notifications-toasts').getByRole('button', { name: 'Try again' }).click();
    await editor.notification(/All \d+ cases passed/).waitFor();
    assert.equal(readFileSync(`${compiler}.log`, 'utf8'), 'used\n');
  });
});
