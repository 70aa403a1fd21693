// Builds Gridworld, plays an example, and opens examples/ in an editor that has the extension loaded.
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { addressOf, startCodeServer } from './lib/code-server.mjs';
import { installCodeServer } from './lib/install-code-server.mjs';
import { cache, fail, hasDisplay, isFile, isWindows, root, run, runNode, which } from './lib/shell.mjs';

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
  const password = randomBytes(12).toString('hex');
  const { origin } = await startCodeServer({ profile: path.join(cache, 'profile'), password });
  console.log(`
Address:  ${addressOf(origin, examples, { extensionDevelopmentPath: root, openFile: example })}
Password: ${password}

Press the play button above the file. Ctrl+C here stops the editor.`);
}

runNode('scripts/build.mjs');
console.log(`\n$ gridworld run examples/${path.basename(example)}`);
runNode('dist/cli.js', 'run', example);

const code = findDesktopCode();
if (code) openDesktop(code);
else if (isWindows)
  fail('Install VS Code, then run npm start again:\n\n  winget install Microsoft.VisualStudioCode\n');
else await openInBrowser();
