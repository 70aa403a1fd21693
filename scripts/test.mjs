// Runs every check, after installing what it needs. Names given as arguments run only those stages.
import path from 'node:path';
import { installFromConda } from './lib/conda.mjs';
import { installCodeServer } from './lib/install-code-server.mjs';
import { testUnderWine, testWithClang } from './lib/other-systems.mjs';
import { binOf, installPackages } from './lib/packages.mjs';
import { fail, isWindows, run, runNode } from './lib/shell.mjs';
import { installSystemPackages } from './lib/system.mjs';
import { filesMatching, MOCHA_FLAGS, runTestFiles } from './lib/test-files.mjs';

const stages = {
  types: () => runNode(binOf('@typescript/native', 'tsc')),
  lint() {
    runNode(binOf('eslint'), '--max-warnings=0');
    runNode(binOf('prettier'), '--check', '.');
  },
  build: () => runNode('scripts/build.mjs'),
  grammars: () => runNode(binOf('vscode-tmgrammar-test'), '--compact', 'test/syntaxes/*.{world,robot}'),
  unit: () =>
    runTestFiles(
      [process.execPath, '--import=tsx', binOf('mocha')],
      filesMatching('test/**/*.test.ts', ['test/editor/**', 'test/browser/**']),
    ),
  editor: () => runNode('test/editor/support/run.mjs'),
  browser() {
    runNode('scripts/package.mjs');
    if (isWindows) {
      console.warn(
        'NOT RUN: the browser tests need code-server, which has no Windows build. Run them in WSL.',
      );
      return;
    }
    installCodeServer();
    const flags = [...MOCHA_FLAGS, '--require=test/browser/support/screenshots.ts'];
    runNode('--import=tsx', binOf('mocha'), ...flags, 'test/browser/**/*.test.ts');
  },
};

/** These run only by name, so that a contributor needs neither Wine nor conda. */
const extraStages = {
  clang: testWithClang,
  windows: testUnderWine,
  workflow: () =>
    run(path.join(installFromConda('actionlint', 'actionlint'), 'bin/actionlint'), [
      '.github/workflows/test.yml',
    ]),
};

const allStages = { ...stages, ...extraStages };
const names = Object.keys(allStages);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) fail(`There is no stage "${unknown}". The stages are: ${names.join(', ')}.`);

installSystemPackages();
installPackages();
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const started = performance.now();
  await allStages[name]();
  console.log(`== ${name} took ${Math.round((performance.now() - started) / 1000)} s`);
}
