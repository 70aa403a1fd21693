import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.mjs';
import { fail, isWindows, run, which } from './shell.mjs';

/** Installs the programs that the tests need, or ends with the one command that does. */
export function installSystemPackages() {
  const missing = [
    !isWindows && !findChromium() && 'chromium',
    !which('g++') && 'g++',
    process.platform === 'linux' && !which('bwrap') && 'bubblewrap',
    process.platform === 'linux' && !which('unzip') && 'unzip',
  ].filter(Boolean);
  install(missing);
}

/** For the stages that stand in for other systems. They are made for Debian and Ubuntu. */
export function installDebianPackages(...names) {
  if (!which('dpkg-query')) fail(`This stage needs Debian or Ubuntu, for ${names.join(', ')}.`);
  const statusOf = (name) =>
    spawnSync('dpkg-query', ['-Wf', '${db:Status-Status}', name], { encoding: 'utf8' }).stdout;
  install(names.filter((name) => statusOf(name) !== 'installed'));
}

function install(missing) {
  if (missing.length === 0) return;

  if (process.getuid?.() !== 0 || !which('apt-get')) {
    fail(
      `The tests need ${new Intl.ListFormat('en').format(missing)}. Run this, then npm test again:\n\n  ${commandFor(missing)}\n`,
    );
  }
  console.log(`Installing ${new Intl.ListFormat('en').format(missing)}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-qqy', '--no-install-recommends', ...missing], { env });
}

function commandFor(missing) {
  if (isWindows) return 'winget install BrechtSanders.WinLibs.POSIX.UCRT';
  if (process.platform === 'darwin') {
    const commands = { chromium: 'brew install --cask google-chrome', 'g++': 'xcode-select --install' };
    return missing.map((name) => commands[name]).join(' && ');
  }
  const names = missing.join(' ');
  if (which('dnf')) return `sudo dnf install ${names.replace('g++', 'gcc-c++')}`;
  if (which('pacman')) return `sudo pacman -S ${names.replace('g++', 'gcc')}`;
  return `sudo apt-get install ${names}`;
}
