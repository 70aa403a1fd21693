import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { serve } from './server';

// Each keystroke leaves a whole analysis behind. By default, V8 lets the heap grow fourfold before it collects.
// Not inside Electron: a host that freezes V8's flags dies when one is set.
if (!process.versions.electron) setFlagsFromString('--heap-growing-percent=10');

// The transport comes from the command line: --stdio or --node-ipc.
serve(createConnection());
