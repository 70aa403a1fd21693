import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type Editor, startEditor } from './support/editor';

describe('A newcomer', () => {
  let editor: Editor;
  const tab = (title: string) => editor.page.locator('.tab', { hasText: title });
  // On a slow machine, VS Code gives an unsaved document a second tab, behind the walkthrough.
  const worldTab = () =>
    editor.page.locator('.editor-group-container').nth(1).locator('.tab', { hasText: 'rabbit2.world' });

  async function takeStep(title: string, button: string) {
    const walkthrough = editor.page.locator('.gettingStartedContainer');
    await walkthrough.locator('.getting-started-step', { hasText: title }).click();
    await walkthrough.getByRole('button', { name: button }).click();
  }

  before(async () => {
    editor = await startEditor({ invitation: true, files: { 'Rabbit1.world': 'taken' } });
  });
  after(() => editor?.stop());

  it('is invited to the walkthrough, whose first step makes a world with a free name', async () => {
    await editor.page.locator('.notifications-toasts').getByRole('button', { name: 'Get started' }).click();
    await takeStep('Write a world', 'New rabbit world');
    await worldTab().waitFor();
    await editor.page.locator('.codelens-decoration', { hasText: 'Run simulation' }).waitFor();
  });

  it('sees it play beside its text', async () => {
    await takeStep('Run it and ask why', 'Run simulation');
    await editor.webview.locator('.outcome[data-reached]').waitFor();
    assert.ok(await editor.page.locator('.monaco-editor[data-uri$="rabbit2.world"]').isVisible());
  });

  it('gets the drawing tools', async () => {
    await takeStep('Draw on the board', 'Start drawing');
    await editor.webview.getByRole('button', { name: 'Bush' }).waitFor();
  });

  it('saves the world under that name, and the board stays with it', async () => {
    // The walkthrough takes the focus back a moment after a step is done.
    await editor.insist(async (timeout) => {
      await worldTab().click();
      await editor.page.keyboard.press('ControlOrMeta+S');
      await editor.page.locator('.explorer-item', { hasText: 'rabbit2.world' }).waitFor({ timeout });
    });
    await editor.page.locator('.tab.dirty').first().waitFor({ state: 'detached' });
    assert.match(readFileSync(path.join(editor.folder, 'rabbit2.world'), 'utf8'), /^ROWS 8\nCOLS 8\n/);
    await editor.webview.locator('.outcome', { hasText: 'Rabbit' }).waitFor();
    await editor.webview.locator('.notice').waitFor({ state: 'detached' });
  });

  it('finds the mistake in the example program, and mends it', async () => {
    await takeStep('Test your solution', 'Test the example');
    const comparison = editor.page
      .frameLocator('iframe.webview.ready:visible')
      .last()
      .frameLocator('#active-frame');
    await comparison.getByText('The foxes still move after the rabbit').waitFor();

    await tab('corridor.cpp').click();
    await editor.paste(
      readFileSync('examples/corridor/corridor.cpp', 'utf8').replace('fox++', 'if (rabbit != HOLE) fox++'),
    );
    await editor.clickTitleButton('Test my solution');
    await editor.notification(/passed/).waitFor();
  });

  it("finds nothing dead on the extension's page", async () => {
    await editor.palette('View: Close All Editor Groups');
    await editor.palette('Extensions: Show Installed Extensions');
    await editor.page.locator('.extension-list-item', { hasText: 'Gridworld' }).first().click();
    await editor.webview.getByText('Write an input file').waitFor();
    assert.equal(await editor.webview.locator('img, a[href]:not([href^="#"])').count(), 0);
  });

  it('is not invited again', async () => {
    await editor.reload();
    await editor.palette('Gridworld: Get started');
    await editor.page.locator('.gettingStartedContainer').getByText('Write a world').first().waitFor();
    assert.equal(await editor.notification('Gridworld is installed').count(), 0);
  });
});
