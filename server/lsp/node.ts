import { createConnection } from 'vscode-languageserver/node';
import { serve } from './server';

// The transport comes from the command line: --stdio or --node-ipc.
serve(createConnection());
