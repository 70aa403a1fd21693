import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { entry, home, program, VERSION } from './code-server.mjs';
import { findConda, installFromConda } from './conda.mjs';
import { isFile, run } from './shell.mjs';

/** Puts code-server in the cache: conda-forge's build where a conda client is at hand, else its makers'. */
export function installCodeServer() {
  if (isFile(program) && isFile(entry)) return;
  if (findConda()) return void installFromConda(path.basename(home), `code-server=${VERSION}`);
  console.log(`Installing code-server ${VERSION} (about 430 MB) in ${home}…`);
  rmSync(home, { recursive: true, force: true });
  unpackRelease();
}

/** Lays the release out as conda does. The link comes last, so an interrupted install is done again. */
function unpackRelease() {
  const system = process.platform === 'darwin' ? 'macos' : 'linux';
  const name = `code-server-${VERSION}-${system}-${process.arch === 'x64' ? 'amd64' : process.arch}.tar.gz`;
  const address = `https://github.com/coder/code-server/releases/download/v${VERSION}/${name}`;
  const archive = path.join(home, name);
  const folder = path.join(home, 'share/code-server');
  mkdirSync(folder, { recursive: true });
  run('curl', ['--fail', '--location', '--connect-timeout', '15', '--output', archive, address]);
  run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
  rmSync(archive);
  mkdirSync(path.dirname(program));
  symlinkSync(path.join(folder, 'lib/node'), program);
}
