import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { decodeSource } from '../requirements';
import { loadChecker } from '../requirements/node';
import type { FileReader } from './host';
import { serve } from './server';

// Each keystroke leaves a whole analysis behind. By default, V8 lets the heap grow fourfold before it collects.
// Not inside Electron: a host that freezes V8's flags dies when one is set.
if (!process.versions.electron) setFlagsFromString('--heap-growing-percent=10');

/** For an editor that does not read files for us. */
const disk: FileReader = {
  list: (uri) => fs.promises.readdir(fileURLToPath(uri)),
  read: async (uri) => decodeSource(await fs.promises.readFile(fileURLToPath(uri))),
};

// The transport comes from the command line: --stdio or --node-ipc.
serve(createConnection(), { loadChecker, disk });
