// Builds Gridworld, plays an example, and opens examples/ in an editor that has the extension loaded.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startCodeServer } from './lib/code-server.mjs';
import { installCodeServer } from './lib/install-code-server.mjs';
import { fail, hasDisplay, isFile, isWindows, root, run, runNode, vsix, which } from './lib/shell.mjs';

const MAC_CODE = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';
const examples = path.join(root, 'examples');
const example = path.join(examples, 'close-call.world');

/** The `code` of a remote window, as in WSL or over SSH, cannot load an extension from a folder. */
function findDesktopCode() {
  const code = which('code', 'code-insiders', 'codium') ?? [MAC_CODE].find(isFile);
  const isRemote = code?.includes('remote-cli') || code?.startsWith('/mnt/');
  return hasDisplay && !isRemote ? code : undefined;
}

function openDesktop(code) {
  console.log('\nOpening examples/ in VS Code. Press the play button above the file.');
  const args = ['--new-window', `--extensionDevelopmentPath=${root}`, examples, example];
  // On Windows `code` is a batch file, which only the shell can start.
  if (isWindows) run([code, ...args].map((word) => `"${word}"`).join(' '), [], { shell: true });
  else run(code, args);
}

async function openInBrowser() {
  console.log('\nThere is no desktop VS Code here, so the examples open in code-server.');
  installCodeServer();
  runNode('scripts/package.mjs');
  const profile = mkdtempSync(path.join(tmpdir(), 'gridworld-'));
  const password = randomBytes(12).toString('hex');
  const settings = { 'workbench.startupEditor': 'readme' };
  const { origin } = await startCodeServer({ profile, folder: examples, vsix, password, settings });
  process.once('exit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  console.log(`
Address:  ${origin}
Password: ${password}

Open an example and press the play button above it. Ctrl+C here stops the editor.`);
}

runNode('scripts/build.mjs');
console.log(`\n$ gridworld run examples/${path.basename(example)}`);
runNode('dist/cli.js', 'run', example);

const code = findDesktopCode();
if (code) openDesktop(code);
else if (isWindows)
  fail('Install VS Code, then run npm start again:\n\n  winget install Microsoft.VisualStudioCode\n');
else await openInBrowser();
