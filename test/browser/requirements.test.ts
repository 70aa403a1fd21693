import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Editor, startEditor } from './support/editor';

const sample = (name: string) => readFileSync(`test/solutions/rabbit/plain/${name}`, 'utf8');

describe('Requirements on the code, in Restricted Mode', () => {
  let editor: Editor;
  const squiggle = () => editor.text.locator('.squiggly-error');

  before(async () => {
    editor = await startEditor({
      files: {
        'rabbit.h': sample('rabbit.h'),
        'rabbit.cpp': sample('rabbit.cpp'),
        'map.cpp': '#include "rabbit.h"\nCounter steps;\n',
      },
      settings: { 'security.workspace.trust.startupPrompt': 'never' },
      workspaceTrust: true,
    });
    await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  });
  after(() => editor?.stop());

  it('squiggles a global variable as it is typed, until it is const', async () => {
    await editor.open('rabbit.cpp');
    await editor.goTo(21);
    await editor.page.keyboard.type('int steps = 0;');
    await squiggle().waitFor();
    await editor.page.keyboard.press('F8');
    await editor.text.getByText('You may not use global variables, and steps is one.').first().waitFor();

    await editor.page.keyboard.press('Escape');
    await editor.goTo(21);
    await editor.page.keyboard.type('const ');
    await squiggle().waitFor({ state: 'detached' });
  });

  it('follows a header that changes on the disk', async () => {
    await editor.open('map.cpp');
    await squiggle().waitFor();
    writeFileSync(path.join(editor.folder, 'rabbit.h'), `${sample('rabbit.h')}typedef const int Counter;`);
    await squiggle().waitFor({ state: 'detached' });
  });
});
