// Only Node's own modules here: `npm start` and `npm test` load this before any package is installed.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../..');
export const vsix = path.join(root, 'gridworld.vsix');
/** Editors are hundreds of megabytes, so all checkouts share one copy. */
export const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'gridworld');
export const isWindows = process.platform === 'win32';

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program in the checkout with its output shown, and ends this script if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) fail(`Failed: ${[program, ...args].join(' ')}${error ? `\n${error.message}` : ''}`);
}

export function runNode(...args) {
  run(process.execPath, args);
}

export function isFile(file) {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The full path of the first of these programs that is on the PATH. */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const endings = isWindows ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))))
    .find(isFile);
}

/** Whether a window can open here. */
export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
