import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { root, run } from './shell.mjs';

const changedAt = (file) => statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs the npm packages, unless they are newer than the lock file. None needs its install script. */
export function installPackages() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  console.log('Installing the npm packages…');
  // Under `npm install --global GIT-URL`, this npm would inherit the global flag.
  run('npm ci --include=dev --ignore-scripts --global=false --location=project', [], { shell: true });
}

/** The script behind one of a package's commands. Unlike the link in .bin, Node can run it on Windows too. */
export function binOf(name, command = name) {
  const folder = path.join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : bin[command]);
}
