// Two stages that stand in, on Linux, for the systems that students have.
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { installFromConda } from './conda.mjs';
import { binOf } from './packages.mjs';
import { cache, isFile, root, run } from './shell.mjs';
import { installDebianPackages } from './system.mjs';
import { emptyFolder, runTestFiles } from './test-files.mjs';

const JUDGE_TESTS = [
  'cli',
  'folders',
  'faults',
  'compilers',
  'building',
  'memory',
  'build-cache',
  'forks',
].map((name) => `test/judge/${name}.test.ts`);
const WINDOWS_TESTS = [
  'test/cli/*.test.ts',
  'test/library/*.test.ts',
  'test/judge/windows.test.ts',
  ...JUDGE_TESTS,
];

/** As on a Mac, `g++` is clang with libc++. */
export async function testWithClang() {
  installDebianPackages('clang', 'libc++-dev', 'libc++abi-dev', 'libclang-rt-dev', 'llvm');
  // The sandbox mounts a toolchain's bin, and its user may be unable to enter the checkout.
  const home = mkdtempSync('/tmp/gridworld-clang-');
  process.on('exit', () => rmSync(home, { recursive: true }));
  chmodSync(home, 0o755);
  const tools = path.join(home, 'bin');
  mkdirSync(tools);
  writeFileSync(path.join(tools, 'g++'), '#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"\n', { mode: 0o755 });
  const env = { ...process.env, PATH: tools + path.delimiter + process.env.PATH };
  await runTestFiles([process.execPath, '--import=tsx', binOf('mocha')], JUDGE_TESTS, env);
}

/** Windows' Node and MinGW. The tests are bundled first, since the installed tsx has only this system's esbuild. */
export async function testUnderWine() {
  installDebianPackages('wine', 'wine64');
  // As in VS Code 1.114, where most students run the judge.
  const node = installFromConda('windows-node-22.22', 'nodejs=22.22', 'win-64');
  const mingw = installFromConda('windows-mingw', 'm2w64-gcc', 'win-64');
  const inWine = (file) => `Z:${file.replaceAll('/', '\\')}`;
  const env = {
    ...process.env,
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: path.join(cache, 'wine'),
    WINEDEBUG: '-all',
    // Wine would offer to download the first two, and a crash would wait in the third one's dialog.
    WINEDLLOVERRIDES: 'mscoree,mshtml=;winedbg.exe=d',
    WINEPATH: inWine(path.join(mingw, 'Library/mingw-w64/bin')),
  };
  if (!isFile(path.join(env.WINEPREFIX, 'system.reg')))
    run('wine', ['wineboot', '-i'], { env, stdio: 'ignore' });
  run('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });

  const bundles = emptyFolder('windows');
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: root,
    entryPoints: WINDOWS_TESTS,
    entryNames: '[name]',
    outdir: bundles,
    bundle: true,
    platform: 'node',
  });

  const mocha = ['wine', path.join(node, 'node.exe'), inWine(binOf('mocha'))];
  // All in one process: Wine's server has ended under two at once, and left both waiting for ever.
  await runTestFiles(mocha, [path.relative(root, bundles)], env);
}
