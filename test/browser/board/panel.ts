import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { centreOf, FIT, viewportOf } from '../../../media/canvas/viewport';
import { analyse } from '../../../server/core/game';
import { pictureOf } from '../../../server/core/rabbit/world';
import type { Editor } from '../support/editor';

/** What a user does on the board. */
export class Panel {
  editor: Editor;
  private grid;

  get page() {
    return this.editor.page;
  }

  get stage() {
    return this.find('.stage');
  }

  find(selector: string) {
    return this.editor.webview.locator(selector);
  }

  button(name: string) {
    return this.editor.webview.getByRole('button', { name, exact: true });
  }

  field(name: string) {
    return this.editor.webview.getByLabel(name, { exact: true });
  }

  sees(selector: string, hasText: string | RegExp) {
    return this.find(selector).filter({ hasText }).first().waitFor({ state: 'attached' });
  }

  isAtStep(step: number) {
    return this.find(`[type=range][aria-valuetext^="Step ${step} of"]`).waitFor();
  }

  focusText() {
    return this.editor.palette('View: Focus First Editor Group');
  }

  /** Writes a new file, and opens it in the text column. */
  async open(name: string, text: string) {
    const file = path.join(this.editor.folder, name);
    writeFileSync(file, text);
    await this.focusText();
    // By its full path, since a search by name would not know so new a file.
    await this.press('F1');
    await this.editor.quickInput.locator('input').fill(file);
    await this.editor.quickInput.locator('.monaco-list-row', { hasText: name }).first().click();
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
    const game = analyse(text);
    this.grid = game.kind === 'world' ? pictureOf(game.file.layout) : game.file?.map.board;
  }

  /** Opens a new file with the board beside it. */
  async show(name: string, text: string) {
    await this.open(name, text);
    await this.editor.clickTitleButton('Open board preview');
    await this.sees('h1', name);
    // The pointer would otherwise raise a tooltip over the board.
    await this.page.mouse.move(0, 0);
  }

  async close(tab = 'Board ') {
    await this.page.locator('.tab', { hasText: tab }).click({ button: 'middle' });
    await this.page.locator('iframe.webview').waitFor({ state: 'detached' });
  }

  async rename(from: string, to: string) {
    await this.page.locator('.explorer-item', { hasText: from }).click();
    await this.press('F2');
    await this.page.locator('.explorer-folders-view input').fill(to);
    await this.press('Enter');
    await this.page.locator(`.tab[data-resource-name="${to}"]`).waitFor();
  }

  /** The board must be fitted, and of the size that it was opened with. */
  async pointAt(row: number, column: number) {
    const box = await this.stage.boundingBox();
    const ratio = await this.page.evaluate('devicePixelRatio');
    const { x, y } = centreOf(viewportOf(this.grid, { ...box, ratio }, FIT), { row, column });
    await this.page.mouse.move(box.x + x, box.y + y);
  }

  /** Presses on the first cell, and lets go on the last. */
  async stroke(...cells: [row: number, column: number][]) {
    await this.pointAt(...cells[0]);
    await this.page.mouse.down();
    for (const cell of cells.slice(1)) await this.pointAt(...cell);
    await this.page.mouse.up();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  fileReads(text: string) {
    return this.editor.reads(text);
  }

  /** Answers the save dialog, and returns the path of the file. */
  async answerDialog(name: string) {
    const target = path.join(this.editor.folder, name);
    await this.editor.quickInput.locator('.monaco-list-row').first().waitFor();
    await this.editor.quickInput.locator('input[type=text]').fill(target);
    await this.editor.quickInput.getByRole('button', { name: 'OK' }).click();
    return target;
  }

  async saveAs(name: string) {
    const target = await this.answerDialog(name);
    await this.page.locator('.statusbar', { hasText: `Saved ${name}` }).waitFor();
    return target;
  }

  /** What is painted, for telling two pictures apart. */
  picture(): Promise<string> {
    return this.stage.evaluate((stage) =>
      [...stage.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()).join(),
    );
  }

  async resize(pixels: number) {
    const { x, width } = await this.page.locator('iframe.webview.ready:visible').boundingBox();
    await this.page.mouse.move(x - 1, 400);
    await this.page.mouse.down();
    // A column at VS Code's least width, 220, springs open when it is clicked.
    await this.page.mouse.move(x + width - pixels - 3, 400);
    await this.page.mouse.up();
  }

  async checkFit(pixels: number) {
    const { width, outside } = await this.find('body').evaluate((body) => ({
      width: innerWidth,
      outside: [...body.querySelectorAll('button, input, select, li')]
        .filter(
          (control) =>
            control.getBoundingClientRect().right > innerWidth ||
            (control.matches('button') && control.scrollWidth > control.clientWidth + 1),
        )
        .map((control) => control.outerHTML),
    }));
    assert.ok(width <= pixels + 3, `the panel is ${width} wide`);
    assert.deepEqual(outside, []);
  }

  async checkAccessibility() {
    const violations = await this.find('body').evaluate(async (_, source) => {
      if (!window.axe) (0, eval)(source);
      const { violations } = await window.axe.run();
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, axe.source);
    assert.deepEqual(violations, []);
  }
}
