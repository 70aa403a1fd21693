import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { launchChromium } from '../../../scripts/lib/chromium.mjs';
import { addressOf, startCodeServer } from '../../../scripts/lib/code-server.mjs';
import { root, vsix } from '../../../scripts/lib/shell.mjs';
import { Workbench } from './workbench';

export interface EditorOptions {
  /** The workspace's files, by relative path. */
  files?: Record<string, string | Uint8Array>;
  settings?: Record<string, unknown>;
  /** `vsix` installs the package, as users do. `checkout` loads dist/, so a reload picks up a new build. */
  from?: 'vsix' | 'checkout';
  /** Whether VS Code's workspace trust is on. The folder starts out untrusted. */
  workspaceTrust?: boolean;
  /** Leaves the notification that invites a newcomer to the walkthrough. */
  invitation?: boolean;
  browser?: BrowserContextOptions;
}

export type Editor = Workbench & { stop(): Promise<void> };

export const runningEditors = new Set<Workbench>();

/** A real VS Code in Chromium, on a temporary folder. It is slow to start: share one across a suite. */
export async function startEditor(options: EditorOptions = {}): Promise<Editor> {
  const { files = {}, settings, from = 'vsix', workspaceTrust } = options;
  const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'gridworld-')));
  const folder = path.join(scratch, 'homework');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }

  const profile = path.join(scratch, 'profile');
  const server = await startCodeServer({ profile, settings, workspaceTrust, vsix: from === 'vsix' && vsix });
  let browser;
  const stop = async () => {
    await browser?.close();
    await server.stop();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    browser = await launchChromium();
    const page = await browser.newPage({
      viewport: { width: 1400, height: 850 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options.browser,
    });
    // Only a guard against a hang: on a busy machine, a reload alone can take a minute.
    page.setDefaultTimeout(120_000);
    const extensionDevelopmentPath = from === 'checkout' ? root : undefined;
    await page.goto(addressOf(server.origin, folder, { extensionDevelopmentPath }));
    const workbench = new Workbench(page, folder);
    runningEditors.add(workbench);
    page.once('close', () => runningEditors.delete(workbench));
    await workbench.ready();
    await workbench.notification('Gridworld is installed').waitFor();
    if (!options.invitation) await workbench.palette('Notifications: Clear All Notifications');
    return Object.assign(workbench, { stop });
  } catch (error) {
    await stop();
    throw error;
  }
}
