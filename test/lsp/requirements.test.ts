import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FULL_CLIENT, startServer } from '../support/client';
import { root } from '../support/fixture';
import { folderPerTest } from '../support/folder';

const header = (size: number) => `void rabbit(string, string);\nconst int SIZE = ${size};`;
const HELPER = '#include "rabbit.h"\nvoid load() { char board[SIZE][SIZE]; }';
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

describe('the language server on C++', () => {
  const folder = folderPerTest();
  const uriOf = (name: string) => pathToFileURL(folder.path(name)).href;
  let server;
  afterEach(() => server.stop());

  it('squiggles a helper by its header on the disk, and follows edits of the header', async () => {
    folder.write('rabbit.h', header(60));
    server = await startServer();
    const [{ message, ...rest }] = await server.open(uriOf('load.cpp'), HELPER, 'cpp');
    const range = { start: { line: 1, character: 19 }, end: { line: 1, character: 24 } };
    assert.deepEqual(rest, { range, severity: 1, code: 'board-array', source: 'gridworld' });
    assert.match(message, /board is 60 × 60/);

    const afterwards = async (action: () => unknown) =>
      codes((await Promise.all([server.nextDiagnostics(uriOf('load.cpp')), action()]))[0]);
    assert.deepEqual(await afterwards(() => server.open(uriOf('rabbit.h'), header(60), 'cpp')), [
      'board-array',
    ]);
    assert.deepEqual(await afterwards(() => server.change(uriOf('rabbit.h'), { text: header(50) })), []);
    assert.deepEqual(await afterwards(() => server.close(uriOf('rabbit.h'))), ['board-array']);

    folder.write('rabbit.h', header(50));
    assert.deepEqual(
      await afterwards(() =>
        server.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [] }),
      ),
      [],
    );
  });

  it('reads a virtual workspace through an editor that offers it', async () => {
    server = await startServer({ capabilities: { ...FULL_CLIENT, experimental: { readsFiles: true } } });
    server.connection.onRequest('gridworld/listFolder', ({ uri }) =>
      uri === 'vfs://host/lab%20%231/' ? ['rabbit.h'] : [],
    );
    server.connection.onRequest('gridworld/readFile', () => header(60));
    assert.deepEqual(codes(await server.open('vfs://host/lab%20%231/load.cpp', HELPER, 'cpp')), [
      'board-array',
    ]);
  });

  it('offers nothing but squiggles, and none once the setting is off', async () => {
    server = await startServer();
    const uri = 'untitled:Untitled-1';
    assert.deepEqual(codes(await server.open(uri, 'int steps; void rabbit(string, string) {}', 'cpp')), [
      'no-globals',
    ]);
    for (const method of ['hover', 'completion', 'formatting', 'codeLens', 'documentSymbol'])
      assert.equal(await server.ask(method, uri, { position: { line: 0, character: 5 } }), null);

    const cleared = server.nextDiagnostics(uri);
    await server.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: { gridworld: { checkRequirements: false } },
    });
    assert.deepEqual(await cleared, []);
  });

  it('answers for an unrelated file without the parser', async () => {
    copyFileSync(join(root, 'dist/server.js'), folder.path('server.cjs'));
    folder.write('rabbit.h', header(50));
    server = await startServer({ args: [folder.path('server.cjs'), '--stdio'] });
    assert.deepEqual(await server.open(uriOf('lab.cpp'), 'int* global; int main() {}', 'cpp'), []);
  });
});
