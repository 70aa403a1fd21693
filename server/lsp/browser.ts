import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import type { Checker, CheckerModule } from '../requirements';
import { serve } from './server';

const worker = self as unknown as Worker;
const connection = createConnection(new BrowserMessageReader(worker), new BrowserMessageWriter(worker));

/** The worker cannot reach the extension's files, so the client sends them. */
async function loadChecker(): Promise<Checker> {
  const [script, runtime, grammar] =
    await connection.sendRequest<Uint8Array<ArrayBuffer>[]>('gridworld/checkerFiles');
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const { createChecker } = (await import(address)) as CheckerModule;
  return createChecker({ runtime, grammar });
}

serve(connection, { loadChecker });
