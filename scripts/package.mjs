// Packs the bundles in dist/ as gridworld.vsix.
import { createVSIX } from '@vscode/vsce';
import { statSync } from 'node:fs';
import { root, vsix } from './lib/shell.mjs';

const MAX_BYTES = 1_500_000;

await createVSIX({
  cwd: root,
  packagePath: vsix,
  dependencies: false,
  // The README's pictures and links lead into the repository, which an installed extension does not have.
  readmePath: 'media/extension-page.md',
  // No licence and no public repository have been chosen yet.
  skipLicense: true,
  allowMissingRepository: true,
});

const { size } = statSync(vsix);
if (size >= MAX_BYTES) throw new Error(`The package takes ${size} bytes; it must stay under ${MAX_BYTES}.`);
