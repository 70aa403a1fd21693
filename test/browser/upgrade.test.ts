import assert from 'node:assert/strict';
import { readFixture } from '../support/fixture';
import { Panel } from './board/panel';
import { startEditor } from './support/editor';

const example = (name: string) => readFixture(`../../examples/${name}`);

/** Runs in the browser, where code-server keeps a workspace's state and its tabs. */
async function replaceStoredState([workspaceState, boardState]: string[]) {
  const { name } = (await indexedDB.databases()).find(({ name }) => /state-db-(?!global)/.test(name));
  const opening = indexedDB.open(name);
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const items = opening.result.transaction('ItemTable', 'readwrite').objectStore('ItemTable');
  const tabs = items.get('memento/workbench.parts.editor');
  await new Promise((resolve) => (tabs.onsuccess = resolve));
  const replaced = JSON.parse(tabs.result, (key, tab) =>
    key === 'value' && tab.includes('gridworld.board')
      ? JSON.stringify({ ...JSON.parse(tab), state: boardState })
      : tab,
  );
  items.put(JSON.stringify(replaced), 'memento/workbench.parts.editor');
  items.put(workspaceState, 'gridworld.gridworld');
  await new Promise((resolve) => (items.transaction.oncomplete = resolve));
}

describe('a workspace as 0.1.0 left it', () => {
  const panel = new Panel();
  const language = (hasText: string) => panel.page.locator('[id="status.editor.mode"]', { hasText });

  before(async () => {
    const world = example('handout.world');
    const files = {
      'handout.world': world,
      'interactive.robot': example('interactive.robot'),
      'input.txt': world,
      'other.txt': world,
    };
    const editor = (panel.editor = await startEditor({ files }));
    await panel.show('today.world', world);
    await editor.reloadWindow();

    const workbench = panel.page.url();
    const stored = ['workspace-state', 'board-state'].map((name) =>
      readFixture(`../released/0.1.0/${name}.json`).replaceAll('/homework', encodeURI(editor.folder)),
    );
    // On a page without the editor, which would write its own state over this.
    await panel.page.goto(new URL('/healthz', workbench).href);
    await panel.page.evaluate(replaceStoredState, stored);
    await panel.page.goto(workbench);
  });
  after(() => panel.editor?.stop());

  it('has its board, locked to its file, at the same step and view', async () => {
    await panel.sees('h1', 'handout.world');
    await panel.page.locator('.tab', { hasText: '[Board handout.world]' }).waitFor();
    await panel.isAtStep(4);
    const pressed = (name: string) => panel.button(name).getAttribute('aria-pressed');
    assert.deepEqual([await pressed('Trails'), await pressed('Characters')], ['false', 'true']);
    await panel.sees('option:checked', '4×');
    await panel.sees('option:checked', 'Fox 1');
  });

  it('keeps a file plain that was chosen to be', async () => {
    await panel.focusText();
    await panel.editor.open('input.txt');
    // Files are claimed in the order in which they open.
    await panel.editor.open('other.txt');
    await language('Gridworld World').waitFor();
    await panel.editor.open('input.txt');
    await language('Plain Text').waitFor();
  });

  it('has the moves played on an interactive map', async () => {
    await panel.button('Lock to this file').click();
    await panel.focusText();
    await panel.editor.open('interactive.robot');
    await panel.sees('.card', 'The robot is at 4,0 facing Northwest.');
    await panel.isAtStep(4);
  });
});
