// Packs the bundles in dist/ as gridworld.vsix.
import { createVSIX } from '@vscode/vsce';
import { statSync } from 'node:fs';
import { root, vsix } from './lib/shell.mjs';

const MAX_BYTES = 1_000_000;

await createVSIX({
  cwd: root,
  packagePath: vsix,
  dependencies: false,
  // No licence and no public repository have been chosen yet.
  skipLicense: true,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});

const { size } = statSync(vsix);
if (size >= MAX_BYTES) throw new Error(`The package takes ${size} bytes; it must stay under ${MAX_BYTES}.`);
