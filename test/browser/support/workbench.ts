import path from 'node:path';
import type { Locator, Page } from 'playwright-core';

const THEMES = {
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  light: { name: 'Light Modern', className: 'vs' },
  'high-contrast': { name: 'Dark High Contrast', className: 'hc-black' },
  'high-contrast-light': { name: 'Light High Contrast', className: 'hc-light' },
};

/** What a user does in VS Code's window. */
export class Workbench {
  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  /** The board's document. */
  get webview() {
    return this.page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  }

  /** The text editor of the active group. */
  get text() {
    return this.page.locator('.editor-group-container.active .editor-instance .monaco-editor').first();
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget');
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notifications-toasts').getByText(text);
  }

  async ready() {
    await this.page.locator('.explorer-folders-view').waitFor({ state: 'attached' });
    await this.page.locator('.statusbar [id="status.problems"]').waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator('.statusbar [id="status.problems"]').waitFor();
  }

  /** Unlike the browser's own reload, this lets VS Code store its tabs first. */
  async reloadWindow() {
    await Promise.all([this.page.waitForEvent('load'), this.palette('Developer: Reload Window')]);
  }

  /** Opens a file of the workspace in the active group. */
  async open(name: string) {
    const opened = this.page.locator(`.monaco-editor.focused[data-uri$="/${encodeURI(name)}"]`);
    // A webview that is being restored takes the focus, and can close the list under the click.
    await this.search(name, path.basename(name), async (row, timeout) => {
      await row.click({ timeout });
      await opened.waitFor({ timeout: 3 * timeout });
    });
  }

  /** Runs a command by its label in the palette, such as `Gridworld: Run simulation`. */
  async palette(label: string) {
    await this.pick(`>${label}`, label);
  }

  /** Clicks a button in an editor's title bar. */
  async clickTitleButton(title: string) {
    await this.page.locator(`.editor-actions a[aria-label^="${title}"]`).first().click();
  }

  /** Replaces the focused editor's text by pasting. */
  async paste(text: string) {
    await this.page.evaluate((content) => navigator.clipboard.writeText(content), text);
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** Waits until the first column's editor shows this text. */
  async reads(text: string) {
    await this.page.waitForFunction((expected) => {
      const lines = [...document.querySelectorAll('.editor-group-container .view-lines')[0].children];
      lines.sort((a, b) => a.offsetTop - b.offsetTop);
      return lines.map((line) => line.textContent.replaceAll('\u00a0', ' ')).join('\n') === expected;
    }, text);
  }

  /** Puts the cursor on a line and a column, both from 1. */
  async goTo(line: number, column = 1) {
    await this.pick(`:${line}:${column}`, `line ${line}`);
  }

  goToEnd() {
    return this.page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
  }

  async setTheme(theme: keyof typeof THEMES) {
    await this.palette('Preferences: Color Theme');
    await this.quickInput.getByPlaceholder('Select Color Theme').fill(THEMES[theme].name);
    await this.quickInput.getByText(THEMES[theme].name, { exact: true }).first().click();
    await this.page.locator(`.monaco-workbench.${THEMES[theme].className}`).waitFor();
  }

  /** Types into the palette until it lists `label`, and does `then` with that row. */
  async search(
    query: string,
    label: string,
    then = (row: Locator, timeout: number) => row.waitFor({ timeout }),
  ) {
    const row = this.quickInput.locator('.monaco-list-row', { hasText: label }).first();
    // The palette lists the commands known when it opened, and an extension's may arrive later.
    await this.insist(async (timeout) => {
      await this.page.keyboard.press('F1');
      await this.quickInput.locator('input').fill(query, { timeout });
      await then(row, timeout);
    });
  }

  /** Repeats a request that VS Code may have dropped. `ask` waits `timeout` for its effect, longer each time. */
  async insist(ask: (timeout: number) => Promise<void>, attempts = 8) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await ask(attempt * 3_000);
      } catch (error) {
        if (attempt === attempts) throw error;
        // Elsewhere Escape has other uses: it leaves a walkthrough.
        if (await this.quickInput.isVisible()) await this.page.keyboard.press('Escape');
      }
    }
  }

  private pick(query: string, label: string) {
    return this.search(query, label, (row, timeout) => row.click({ timeout }));
  }
}
