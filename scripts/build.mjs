// Makes everything in dist/. Names given as arguments, such as `board cli`, make only those bundles.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { thirdPartyNotices } from './lib/notices.mjs';
import { binOf, installPackages } from './lib/packages.mjs';
import { fail, root, runNode } from './lib/shell.mjs';

installPackages();
const { build } = await import('esbuild');

/** What is loaded on demand stays in its own bundle, so that everything else starts quickly. */
const onDemand = {
  './all-commands': './cli.all.js',
  '../lsp/node': './server.js',
  './lint-cpp': './cli.cpp.js',
  './checker': './requirements.js',
};
const keepApart = ({ onResolve }) =>
  onResolve({ filter: /^\./ }, ({ path }) =>
    path in onDemand ? { path: onDemand[path], external: true } : undefined,
  );
const node = {
  platform: 'node',
  format: 'cjs',
  target: 'node26',
  plugins: [{ name: 'on-demand', setup: keepApart }],
  supported: { 'dynamic-import': false },
};
/** VS Code runs an extension on a Node of its own: 1.91 has Node 20. */
const editorsNode = { ...node, target: 'node20' };
const browser = { platform: 'browser', format: 'iife', target: 'es2022' };
const extension = { format: 'cjs', external: ['vscode'] };

/** The C++ parser, which is read as it is, by the package that has it. */
const WASM = ['web-tree-sitter', 'tree-sitter-cpp'].map((name) => `node_modules/${name}/${name}.wasm`);

const bundles = {
  extension: { entry: 'client/node.ts', ...editorsNode, ...extension },
  'extension.browser': { entry: 'client/browser.ts', ...browser, ...extension },
  server: { entry: 'server/lsp/node.ts', ...editorsNode },
  'server.browser': { entry: 'server/lsp/browser.ts', ...browser },
  cli: { entry: 'server/cli/main.ts', ...node },
  'cli.all': { entry: 'server/cli/all-commands.ts', ...node },
  requirements: { entry: 'server/requirements/checker.ts', ...editorsNode },
  'requirements.browser': { entry: 'server/requirements/checker.ts', ...browser, format: 'esm' },
  'cli.cpp': { entry: 'server/cli/lint-cpp.ts', ...node },
  index: { entry: 'server/index.ts', ...node },
  board: { entry: 'media/main.tsx', ...browser },
};

function bundle(name) {
  const { entry, ...options } = bundles[name];
  return build({
    absWorkingDir: root,
    entryPoints: { [name]: entry },
    outdir: 'dist',
    loader: { '.svg': 'dataurl' },
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: 'none',
    logLevel: 'warning',
    ...options,
  }).catch(() => fail(`Could not build ${name}.`));
}

const chosen = process.argv.slice(2);
if (chosen.length > 0) {
  await Promise.all(chosen.map(bundle));
} else {
  const dist = path.join(root, 'dist');
  rmSync(dist, { recursive: true, force: true });
  const results = await Promise.all(Object.keys(bundles).map(bundle));
  for (const file of WASM) copyFileSync(path.join(root, file), path.join(dist, path.basename(file)));
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(path.join(dist, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices([...inputs, ...WASM]));
  runNode(binOf('@typescript/native', 'tsc'), '--project', 'tsconfig.types.json');
}
