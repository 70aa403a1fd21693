import type { Workbench } from './workbench';

/** What a user does in the Testing view, and sees in Problems. */
export class TestingView {
  constructor(private readonly editor: Workbench) {}

  /** The view's icon in the activity bar. */
  get icon() {
    return this.editor.page.locator('.activitybar a[aria-label^="Testing"]');
  }

  async show() {
    await this.icon.waitFor();
    await this.editor.palette('Testing: Focus on Test Explorer View');
  }

  row(label: string) {
    return this.editor.page.locator(`.test-explorer .monaco-list-row[aria-label*="${label}"]`);
  }

  /** A row's label for screen readers has its description, and not its name. */
  solution(name: string) {
    return this.editor.page.locator('.test-explorer .monaco-list-row[aria-level="1"]', { hasText: name });
  }

  /** Clicks one of the buttons that a row has under the pointer. */
  async press(label: string, button: string) {
    // A filter that was just typed moves the row from under the pointer.
    await this.editor.insist(async (timeout) => {
      await this.row(label).hover();
      await this.row(label).getByRole('button', { name: button }).click({ timeout });
    }, 5);
  }

  async filter(text: string) {
    const { keyboard } = this.editor.page;
    await this.editor.page.locator('.testing-filter-wrapper .monaco-editor').click();
    await keyboard.press('ControlOrMeta+A');
    await keyboard.press('Delete');
    await keyboard.insertText(text);
  }

  problem(text: string | RegExp) {
    return this.editor.page.locator('.markers-panel .monaco-list-row', { hasText: text });
  }
}
