// code-server is VS Code served to a browser. It stands in where the desktop editor cannot be had.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { cache } from './shell.mjs';

/** Pinned, because the editor tests rely on two hooks that are internal to VS Code. */
export const VERSION = '4.114.0';
export const home = path.join(cache, `code-server-${VERSION}`);

// The wrapper in bin/ splits its arguments at spaces, so its Node is called directly.
export const program = path.join(home, 'bin/node');
export const entry = path.join(home, 'share/code-server/out/node/entry.js');

const QUIET_WINDOW = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'git.enabled': false,
};

/**
 * Serves an editor on loopback, with its settings and extensions in the folder `profile`.
 * Without a `password`, anyone on this computer can connect: that is for tests.
 */
export async function startCodeServer({ profile, folder, settings, vsix, password, workspaceTrust }) {
  mkdirSync(path.join(profile, 'data/User'), { recursive: true });
  writeFileSync(
    path.join(profile, 'data/User/settings.json'),
    JSON.stringify({ ...QUIET_WINDOW, ...settings }),
  );
  const common = [
    entry,
    `--config=${path.join(profile, 'config.yaml')}`,
    `--user-data-dir=${path.join(profile, 'data')}`,
    `--extensions-dir=${path.join(profile, 'extensions')}`,
  ];
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', PASSWORD: password };
  // Each would override a choice made here, or hand the request to the editor whose terminal this is.
  for (const name of ['HASHED_PASSWORD', 'PORT', 'CODE_SERVER_HOST', 'VSCODE_IPC_HOOK_CLI']) delete env[name];
  if (vsix) execFileSync(program, [...common, '--install-extension', vsix], { env });

  const flags = ['--bind-addr=127.0.0.1:0', `--auth=${password ? 'password' : 'none'}`];
  flags.push('--disable-telemetry', '--disable-update-check', '--disable-proxy');
  if (!workspaceTrust) flags.push('--disable-workspace-trust');
  if (folder) flags.push(folder);
  const server = spawn(program, [...common, ...flags], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(server, 'exit');
  const kill = () => process.kill(-server.pid, 'SIGKILL');
  const interrupt = () => process.exit(130);
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  process.once('exit', kill);
  for (const signal of signals) process.once(signal, interrupt);
  server.once('exit', () => {
    process.off('exit', kill);
    for (const signal of signals) process.off(signal, interrupt);
  });

  const origin = await new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (chunk) => (log += chunk));
    createInterface({ input: server.stdout }).on('line', (line) => {
      const address = /HTTP server listening on (http:\/\/[\d.:]+)/.exec(line);
      if (address) resolve(address[1]);
    });
    exited.then(() => reject(new Error(`code-server stopped before it was ready.\n${log}`)), reject);
  });

  return {
    origin,
    async stop() {
      if (server.exitCode === null && server.signalCode === null) kill();
      await exited;
    },
  };
}

/** The address that opens `folder`. Each entry of `paths`, such as `extensionTestsPath`, names a file on this computer. */
export function addressOf(origin, folder, paths = {}) {
  const payload = Object.entries(paths)
    .filter(([, file]) => file !== undefined)
    .map(([key, file]) => [key, `vscode-remote://${new URL(origin).host}${encodeURI(file)}`]);
  const query = new URLSearchParams({ folder });
  if (payload.length > 0) query.set('payload', JSON.stringify(payload));
  return `${origin}/?${query}`;
}
