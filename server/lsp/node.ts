import { promises } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createConnection } from 'vscode-languageserver/node';
import { decodeSource } from '../requirements';
import { loadChecker } from '../requirements/node';
import type { FileReader } from './host';
import { serve } from './server';

/** For an editor that does not read files for us. */
const disk: FileReader = {
  list: (uri) => promises.readdir(fileURLToPath(uri)),
  read: async (uri) => decodeSource(await promises.readFile(fileURLToPath(uri))),
};

// The transport comes from the command line: --stdio or --node-ipc.
serve(createConnection(), { loadChecker, disk });
