// npm runs this before it packs the project, and before it installs it from a git URL.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { isWindows, root, runNode } from './lib/shell.mjs';

/**
 * `npm install --global GIT-URL` first links its temporary clone in as the package, then unpacks the real
 * package through that link and deletes the clone. With a folder in the link's place, the package survives.
 */
function unlinkTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !/[\\/]_cacache[\\/]tmp[\\/]git-clone/.test(root)) return;
  const installed = path.join(prefix, isWindows ? '' : 'lib', 'node_modules/gridworld');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

runNode('scripts/build.mjs');
unlinkTemporaryClone();
