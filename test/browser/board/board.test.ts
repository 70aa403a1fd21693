import { startEditor } from '../support/editor';
import { comparing } from './comparing';
import { drawing } from './drawing';
import { explaining } from './explaining';
import { looks } from './looks';
import { manners } from './manners';
import { Panel } from './panel';
import { playback } from './playback';
import { robot } from './robot';

describe('the board', () => {
  const panel = new Panel();

  before(async () => {
    const settings = {
      'editor.inlayHints.enabled': 'off',
      'editor.quickSuggestions': { other: 'off' },
      // A save that is under way when its file is renamed fails, and the message covers the board's buttons.
      'files.autoSave': 'off',
      'workbench.hover.delay': 600_000,
    };
    panel.editor = await startEditor({ settings });
  });
  after(() => panel.editor?.stop());

  for (const part of [playback, explaining, robot, drawing, manners, looks, comparing])
    describe(part.name, () => part(panel));
});
