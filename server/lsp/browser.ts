import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { serve } from './server';

const worker = self as unknown as Worker;
serve(createConnection(new BrowserMessageReader(worker), new BrowserMessageWriter(worker)));
