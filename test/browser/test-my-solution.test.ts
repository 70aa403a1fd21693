import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { type Editor, startEditor } from './support/editor';

const sample = (name: string) => readFileSync(`test/solutions/rabbit/plain/${name}`, 'utf8');
const FILE = 'lab 3/src/rabbit.cpp';

describe('Test my solution', () => {
  let editor: Editor;
  const testRow = (label: string) =>
    editor.page.locator(`.test-explorer .monaco-list-row[aria-label*="${label}"]`);

  /** Leaves the edit unsaved, as students do. */
  async function testWith(before: string, after: string) {
    const source = sample('rabbit.cpp');
    assert.ok(source.includes(before));
    await editor.open(FILE);
    await editor.paste(source.replace(before, after));
    await editor.clickTitleButton('Test my solution');
  }

  before(async () => {
    const files = { [FILE]: '', 'lab 3/include/rabbit.h': sample('rabbit.h') };
    editor = await startEditor({ files, settings: { 'files.autoSave': 'off' } });
  });
  after(() => editor?.stop());

  it('opens the first wrong step and names the mistake', async () => {
    await testWith('distance < best', 'distance <= best');
    await editor.webview.getByText('The last of two equally close cells wins').waitFor();
    await testRow('assignment (Failed)').waitFor();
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
    await editor.webview.locator('header .sentence', { hasText: /step \d+/i }).waitFor();
  });

  it('opens the board again from a failed case', async () => {
    await editor.page.locator('.tab', { hasText: 'Wrong in' }).click({ button: 'middle' });
    await editor.page.locator('iframe.webview').waitFor({ state: 'detached' });
    const row = testRow('(Failed)').last();
    await row.hover();
    await row.getByRole('button', { name: 'Show the first wrong step' }).click();
    await editor.webview.getByText('The last of two equally close cells wins').waitFor();
  });

  it('runs one mended case again', async () => {
    await editor.open(FILE);
    await editor.paste(sample('rabbit.cpp'));
    const row = editor.page
      .locator('.test-explorer .monaco-list-row[aria-level="3"][aria-label*="(Failed)"]')
      .first();
    await row.hover();
    await row.getByRole('button', { name: 'Run Test' }).click();
    await editor.page.locator('.result-summary').getByText('1/1', { exact: true }).waitFor();
  });

  it('puts a compile error in Problems', async () => {
    await testWith('#include <cmath>', '#error unfinished');
    const problem = editor.page.locator('.markers-panel .monaco-list-row', { hasText: 'unfinished' });
    assert.match(await problem.innerText(), /Ln \d+, Col \d+/);
  });

  it('goes to the line of a crash', async () => {
    await testWith('string word;', 'string word; int* volatile nowhere = nullptr; *nowhere = 1;');
    await editor.text.locator('.view-line', { hasText: 'nowhere' }).waitFor();
    await editor.page.locator('.test-output-peek-tree').getByText('crashed').first().waitFor();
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
