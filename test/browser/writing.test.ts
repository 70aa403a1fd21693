import assert from 'node:assert/strict';
import { type Editor, startEditor } from './support/editor';

const MAP = 'MAP 2 3\n__G\nD__\nROBOT 0 0 EAST\n';
const WORLD = 'ROWS 9\nCOLS 9\nRABBIT 1 1\nHOLE 1 9\nFOX 9 1\n';

describe('Writing a file', () => {
  let editor: Editor;
  const language = (name: string) => editor.page.locator('[id="status.editor.mode"]', { hasText: name });
  const offer = (label: string) =>
    editor.page
      .locator('.suggest-widget.visible .monaco-list-row .label-name')
      .getByText(label, { exact: true });

  async function accept(typed: string, label: string) {
    await editor.page.keyboard.type(typed);
    await offer(label).click();
  }

  // VS Code asks for fixes by itself soon after a move or a new problem, which cancels a request that is under way.
  async function quickFix(line: number, column: number, title: string | RegExp) {
    await editor.text.locator('[class*=squiggly-]').first().waitFor({ state: 'attached' });
    await editor.goTo(line, column);
    await editor.insist(async (timeout) => {
      await editor.page.keyboard.press('ControlOrMeta+.');
      await editor.page
        .locator('.action-widget .monaco-list-row.focused', { hasText: title })
        .waitFor({ timeout });
    });
    await editor.page.keyboard.press('Enter');
  }

  /** Runs Fix All until it takes effect, which is when `slip` has gone. */
  const fixAll = (slip: string) =>
    editor.insist(async (timeout) => {
      await editor.palette('Fix All');
      await editor.text.locator('.view-lines', { hasText: slip }).waitFor({ state: 'detached', timeout });
    });

  before(async () => {
    const files = {
      'angles.robot': MAP,
      'empty.robot': '',
      'column-first.robot': 'MAP 2 3\n__G\nD__\n',
      'brackets.world': `${WORLD}FOX (9,9)\n`,
      'joined.txt': 'MAP 2 3 ..G D.. ROBOT 0 0 EAST MOVE １ QUIT',
      'guesses.world': `${WORLD}FOX 0 8\nBOX 2 8\nFOX ３ ４\nBUSH 5,5\n`,
      'tall.world': 'ROWS 60\nCOLS 2\nRABBIT 55 1\nHOLE 1 1\nFOX 2 2\n',
      'broken.robot': 'map 1 2\n_X\nrobot 0 0 east\n',
      'input.txt': WORLD,
    };
    const settings = { 'editor.inlayHints.enabled': 'off', 'gridworld.rules.robotPosition': 'columnRow' };
    editor = await startEditor({ files, settings });
  });
  after(() => editor?.stop());

  it('takes any angle after the ROTATE completion', async () => {
    const { keyboard } = editor.page;
    await editor.open('angles.robot');
    await editor.text.locator('.codelens-decoration').waitFor();
    await editor.goToEnd();
    for (const angle of ['-90', '270', '15']) {
      await accept('rot', 'ROTATE');
      await offer('45').waitFor();
      await keyboard.type(angle);
      await (angle === '15' ? offer('135').waitFor({ state: 'hidden' }) : offer(angle).waitFor());
      await keyboard.press('Enter');
    }
    await editor.reads(`${MAP}ROTATE -90\nROTATE 270\nROTATE 15\n`);
  });

  it('offers a whole file only in an empty one', async () => {
    await editor.page.keyboard.type('p');
    await offer('PICKUP').waitFor();
    assert.equal(await offer('playable').count(), 0);
    await editor.open('empty.robot');
    await editor.text.locator('.codelens-decoration', { hasText: 'does not load' }).waitFor();
    await accept('pla', 'playable');
    await editor.text.getByText('INTERACTIVE_MAP').waitFor();
  });

  it('teaches column first where the course reads it first', async () => {
    await editor.open('column-first.robot');
    await editor.goToEnd();
    await accept('rob', 'ROBOT');
    await editor.reads('MAP 2 3\n__G\nD__\nROBOT column row direction');
    await editor.goTo(4, 2);
    await editor.palette('Show or Focus Hover');
    await editor.page
      .locator('.monaco-hover:visible code', { hasText: 'ROBOT column row direction' })
      .waitFor();
  });

  it('leaves a fox in brackets where it is', async () => {
    await editor.open('brackets.world');
    await quickFix(6, 6, 'without brackets');
    await editor.reads(`${WORLD}FOX 9 9\n`);
  });

  it('says so when a fix moves an actor', async () => {
    await editor.open('tall.world');
    await quickFix(1, 6, 'to ROWS 50, and move RABBIT 55 1 to 50 1');
    await editor.reads('ROWS 50\nCOLS 2\nRABBIT 50 1\nHOLE 1 1\nFOX 2 2\n');
  });

  it('mends a map that was pasted as one line, with dots and a full-width digit', async () => {
    await editor.open('joined.txt');
    await editor.text.locator('.squiggly-error').first().hover({ force: true });
    await editor.page
      .locator('.monaco-hover:visible', { hasText: 'Several lines are joined into one' })
      .waitFor();
    await fixAll('..G');
    await editor.reads(`${MAP}MOVE 1\nQUIT`);
  });

  it('guesses nothing in Fix all', async () => {
    await editor.open('guesses.world');
    await editor.text.locator('.squiggly-warning').first().waitFor({ state: 'attached' });
    await fixAll('5,5');
    await editor.reads(`${WORLD}FOX 0 8\nBOX 2 8\nFOX ３ ４\nBUSH 5 5\n`);
  });

  it('says why Format leaves a file with an error alone', async () => {
    await editor.open('broken.robot');
    await editor.text.locator('.squiggly-error').waitFor({ state: 'attached' });
    await editor.palette('Format Document');
    await editor.notification('until the problem on line 2 is mended').waitFor();
  });

  it('lets go of input.txt when it becomes a shopping list, also after a reload', async () => {
    await editor.open('input.txt');
    await language('Gridworld World').waitFor();
    await editor.reload();
    await editor.open('input.txt');
    await language('Gridworld World').waitFor();
    await editor.paste('Milk\nEggs 12\nBread\n');
    await language('Plain Text').waitFor();
    await editor.text.locator('.squiggly-error').first().waitFor({ state: 'detached' });
    await editor.paste(MAP);
    await language('Gridworld Robot').waitFor();
  });
});
