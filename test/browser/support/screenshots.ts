import { runningEditors } from './editor';

/** Mocha's root hooks: a failed test leaves a picture of the window. */
export const mochaHooks = {
  async afterEach(this: Mocha.Context) {
    if (this.currentTest?.state !== 'failed') return;
    const path = `.vscode-test/failures/${this.currentTest.title.replace(/\W+/g, '-')}.png`;
    for (const { page } of runningEditors) await page.screenshot({ path });
  },
};
