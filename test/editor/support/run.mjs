// Runs test/editor/*.test.ts inside VS Code: the desktop editor where it can be had, else code-server.
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { VERSION } from '../../../scripts/lib/code-server.mjs';
import { installCodeServer } from '../../../scripts/lib/install-code-server.mjs';
import { cache, fail, hasDisplay, isWindows, root } from '../../../scripts/lib/shell.mjs';

/** The VS Code that the pinned code-server is made from. */
const DESKTOP_VERSION = VERSION.replace(/^4/, '1');

async function chooseEditor() {
  try {
    if (!hasDisplay) throw new Error('there is no display');
    return await downloadAndUnzipVSCode({
      version: DESKTOP_VERSION,
      cachePath: cache,
      timeout: 5_000,
    });
  } catch (error) {
    if (isWindows) fail(`Desktop VS Code could not be downloaded: ${error}`);
    console.warn(`Desktop VS Code cannot be had (${error}), so these tests run in code-server.`);
    installCodeServer();
    return path.join(root, 'test/editor/support/launcher.mjs');
  }
}

// Inside the checkout, so that VS Code gives the tests the extension's own `vscode` module.
const suite = path.join(root, '.vscode-test/suite');
rmSync(suite, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: ['test/editor/*.test.ts', 'test/editor/support/suite.ts'],
  entryNames: '[name]',
  outdir: suite,
  bundle: true,
  platform: 'node',
  packages: 'external',
  sourcemap: 'inline',
});

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'gridworld-')));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
const folder = path.join(scratch, 'homework');
mkdirSync(folder);

// On Windows, test-electron joins the arguments into one shell command without quoting them.
const quoted = (file) => (isWindows ? `"${file}"` : file);
await runTests({
  vscodeExecutablePath: await chooseEditor(),
  extensionDevelopmentPath: quoted(root),
  extensionTestsPath: quoted(path.join(suite, 'suite.js')),
  launchArgs: [quoted(folder), `--user-data-dir=${quoted(path.join(scratch, 'profile'))}`],
}).catch((error) => fail(error.message));
// A download that timed out can leave its connection open.
process.exit(0);
