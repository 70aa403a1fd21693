import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { type Editor, startEditor } from './support/editor';
import { TestingView } from './support/testing-view';

const sample = (name: string) => readFileSync(`test/solutions/${name}`, 'utf8');
const RABBIT = sample('rabbit/plain/rabbit.cpp');
const ROBOT = sample('robot/plain/robot.cpp');
const RABBIT_FILE = 'lab 3/Source Files/rabbit.cpp';
const WORLD = 'ROWS 9\nCOLS 11\nRABBIT 5 2\nHOLE 5 6\nFOX 9 11\n';

describe('A workspace with several solutions', () => {
  let editor: Editor;
  let view: TestingView;
  const button = (name: string) => editor.webview.getByRole('button', { name, exact: true });
  const sees = (selector: string, hasText: string | RegExp) =>
    editor.webview.locator(selector, { hasText }).first().waitFor();
  const clickLens = () => editor.text.getByText('Run my program on this file').click();
  const closeComparison = () =>
    editor.page.locator('.tab', { hasText: /Your program on|Wrong in/ }).click({ button: 'middle' });

  async function rewrite(file: string, text: string) {
    await editor.palette('View: Focus First Editor Group');
    await editor.open(file);
    await editor.paste(text);
  }

  before(async () => {
    const files = {
      [RABBIT_FILE]: RABBIT,
      'lab 3/Header Files/rabbit.h': sample('rabbit/plain/rabbit.h'),
      'lab 3/inputs/input.txt': WORLD,
      'lab 4/robot.cpp': ROBOT,
      'lab 4/notes v2.cpp': '#include <iostream>\nint main() { std::cout << "Hello"; }\n',
      'lab 4/play.robot': 'INTERACTIVE_MAP 1 4\n_G_D\nROBOT 0 0 EAST\n',
    };
    editor = await startEditor({ files, settings: { 'files.autoSave': 'off' } });
    view = new TestingView(editor);
  });
  after(() => editor?.stop());

  describe('Run my program on this file', () => {
    it('plays the unsaved text of input.txt with the solution above it, also where that is right', async () => {
      await rewrite('lab 3/inputs/input.txt', WORLD.replace('HOLE 5 6', 'HOLE 5 4'));
      await clickLens();
      await sees('.explanation', 'Your program is right');
      await sees('header', 'Source Files/rabbit.cpp');
      await sees('.counter', 'Step 1 of 3');
      assert.equal(readFileSync(path.join(editor.folder, 'lab 3/inputs/input.txt'), 'utf8'), WORLD);
    });

    it('keeps its step while it is hidden', async () => {
      await button('Step forward').click();
      await editor.page.locator('.tab', { hasText: 'Your program on' }).click();
      await editor.open('lab 4/play.robot');
      await editor.page.locator('iframe.webview:visible').waitFor({ state: 'hidden' });
      await editor.page.locator('.tab', { hasText: 'play.robot' }).click({ button: 'middle' });
      await sees('.counter', 'Step 2 of 3');
    });

    it('runs again after a change to the code, and shows how far a hang came', async () => {
      await rewrite(
        RABBIT_FILE,
        RABBIT.replace('if (escaped || caught)', 'for (volatile int at = step; at == 2;) out.flush();\n$&'),
      );
      await button('Run again').click();
      await editor.webview.locator('.explanation .codicon-error').waitFor();
      await button('Raw output').click();
      await sees('.output', 'Step: 2');
      await rewrite(RABBIT_FILE, RABBIT);
    });

    it('types the moves that were played on the board', async () => {
      await closeComparison();
      await editor.open('lab 4/play.robot');
      await editor.clickTitleButton('Open board preview');
      await button('Move forward').click();
      await button('Pickup').click();
      await sees('.counter', 'Step 2 of 2');
      await editor.page.locator('.tab', { hasText: 'Board ' }).click({ button: 'middle' });
      await editor.palette('View: Focus First Editor Group');
      await editor.palette('Gridworld: Run my program on this file');
      await sees('.card', /Commands typed\s*MOVE 1\s+PICKUP\s+QUIT/);
      await sees('.explanation', 'Your program is right');
    });

    it('brings no Testing view, even after a reload', async () => {
      await editor.reloadWindow();
      await sees('h1', 'play.robot');
      assert.equal(await view.icon.count(), 0);
      await closeComparison();
    });
  });

  describe('Test my solution', () => {
    it("takes an input file's own solution, from the palette", async () => {
      await editor.open('lab 3/inputs/input.txt');
      await editor.text.getByText('Run my program on this file').waitFor();
      await editor.palette('Gridworld: Test my solution');
      await editor.notification(/cases passed/).waitFor();
      await view.solution('lab 3').waitFor();
    });

    it('says that the file in sight was not the one tested', async () => {
      await editor.palette('Notifications: Clear All Notifications');
      await editor.open('lab 4/notes v2.cpp');
      await editor.clickTitleButton('Test my solution');
      await editor.notification(/notes v2\.cpp.*robot\.cpp.*passed/).waitFor();
      await view.solution('notes v2.cpp was not tested').waitFor();
    });

    it('saves a failing interactive map with its commands', async () => {
      await rewrite(
        'lab 4/robot.cpp',
        ROBOT.replace('obey(word, words);', '$& if (&commands == &cin) m_gold++;'),
      );
      await editor.clickTitleButton('Test my solution');
      await button('Open as a file').click();
      await editor.page.locator('.tab.active', { hasText: 'failing-1.robot' }).waitFor();
      assert.match(readFileSync(path.join(editor.folder, 'lab 4/failing-1.robot.typed'), 'utf8'), /\w/);
    });

    it("shows one's compile errors and the other's failures after Run All", async () => {
      await closeComparison();
      await rewrite(RABBIT_FILE, `#error unfinished\n${RABBIT}`);
      await editor.palette('Test: Run All Tests');
      await editor.notification(/lab 4: .*failed/).waitFor();
      await editor.notification(/lab 3: .*compile/).waitFor();
      await sees('header', 'lab 4');
      await view.problem('unfinished').waitFor();
    });

    it('drops a deleted solution, with its problems', async () => {
      rmSync(path.join(editor.folder, 'lab 3'), { recursive: true });
      await view.solution('lab 3').waitFor({ state: 'detached' });
      await view.problem('unfinished').waitFor({ state: 'detached' });
    });

    it('pins an error without a location on no line', async () => {
      rmSync(path.join(editor.folder, 'lab 4/notes v2.cpp'));
      await rewrite('lab 4/robot.cpp', ROBOT.replace('int main(', 'int start('));
      await editor.clickTitleButton('Test my solution');
      await sees('.explanation', 'main');
      assert.equal(await view.problem(/main.*Test my solution/).count(), 0);
    });

    it('takes a solution off the list', async () => {
      await view.filter('lab 4');
      await view.solution('lab 4').click({ button: 'right' });
      await editor.page.getByRole('menuitem', { name: 'Remove this solution from the list' }).hover();
      await editor.page.keyboard.press('Enter');
      await view.solution('lab 4').waitFor({ state: 'detached' });
    });
  });
});
