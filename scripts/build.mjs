// Makes every bundle in dist/. Names given as arguments, such as `board cli`, make only those.
import { build } from 'esbuild';
import { existsSync } from 'node:fs';
import { root } from './lib/shell.mjs';

const node = { platform: 'node', format: 'cjs', target: 'node20' };
const browser = { platform: 'browser', format: 'iife', target: 'es2022' };
const extension = { format: 'cjs', external: ['vscode'] };

const bundles = {
  extension: { entry: 'client/node.ts', ...node, ...extension },
  'extension.browser': { entry: 'client/browser.ts', ...browser, ...extension },
  server: { entry: 'server/lsp/node.ts', ...node },
  'server.browser': { entry: 'server/lsp/browser.ts', ...browser },
  cli: { entry: 'server/cli/main.ts', ...node },
  index: { entry: 'server/index.ts', ...node },
  board: { entry: 'media/main.tsx', ...browser },
};

function bundle(name) {
  const { entry, ...options } = bundles[name];
  return build({
    absWorkingDir: root,
    entryPoints: { [name]: entry },
    outdir: 'dist',
    assetNames: '[name]',
    loader: { '.ttf': 'file', '.svg': 'text', '.cpp': 'text', '.sh': 'text' },
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: 'none',
    logLevel: 'warning',
    ...options,
  });
}

const chosen = process.argv.slice(2);
const names = chosen.length > 0 ? chosen : Object.keys(bundles);
await Promise.all(names.filter((name) => existsSync(`${root}/${bundles[name].entry}`)).map(bundle));
