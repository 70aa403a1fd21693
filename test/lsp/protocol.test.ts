import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { FULL_CLIENT, startServer } from '../support/client';
import { readFixture } from '../support/fixture';
import { damagedFiles, runs, slips } from '../support/property';

const at = (line, character) => ({ line, character });
const range = (line, start, end) => ({ start: at(line, start), end: at(line, end) });

describe('gridworld lsp --stdio', function () {
  this.timeout(0);
  let server;
  let configuration = {};
  before(async () => {
    server = await startServer({
      capabilities: { ...FULL_CLIENT, workspace: { configuration: true } },
      configuration: () => configuration,
    });
  });
  after(async () => assert.equal(await server.stop(), 0));

  it("publishes the handout's error with its cause, and clears it as the file is mended", async () => {
    const uri = 'untitled:Untitled-1';
    assert.deepEqual(await server.open(uri, readFixture('handout.world').replace('10', '51')), [
      {
        range: range(0, 5, 7),
        severity: 1,
        code: 'illegal-size',
        source: 'gridworld',
        message: 'ERROR: Row or Column in input file was illegal.',
        relatedInformation: [{ location: { uri, range: range(0, 5, 7) }, message: '51 is more than 50' }],
      },
    ]);
    assert.deepEqual(await server.change(uri, { range: range(0, 6, 7), text: '0' }), []);
  });

  it('answers every feature', async () => {
    const uri = 'file:///input.txt';
    const diagnostics = await server.open(uri, `${readFixture('handout.robot')}move 1\n`);
    assert.deepEqual(diagnostics.find(({ code }) => code === 'after-end').tags, [1]);

    const ask = (method, params) => server.ask(method, uri, params);
    assert.equal(
      (await ask('codeAction', { range: range(0, 6, 6), context: { diagnostics: [] } }))[0].title,
      'Change "MAP 5 4" to MAP 5 5',
    );
    assert.equal((await ask('codeLens'))[0].command.title, 'Run simulation');
    assert.equal((await ask('completion', { position: at(7, 1) })).items[0].label, 'MOVE');
    assert.match((await ask('hover', { position: at(1, 2) })).contents.value, /Diamond/);
    assert.equal((await ask('inlayHint', { range: range(7, 0, 6) }))[0].label, 'at 2,3 facing East');
    assert.equal((await ask('documentSymbol'))[0].name, 'Map');
    assert.equal((await ask('foldingRange')).length, 2);
    assert.match(
      (await ask('formatting', { options: { tabSize: 2, insertSpaces: true } }))[0].newText,
      /MOVE 1\n$/,
    );

    assert.deepEqual(await server.close(uri), []);
    assert.equal(await ask('hover', { position: at(1, 2) }), null);
  });

  it('says why it does not format a file with an error', async () => {
    const uri = 'file:///broken.robot';
    await server.open(uri, 'map 1 2\n[x](command:quit)\nrobot 0 0 east');
    const told = server.next('window/showMessage');
    assert.deepEqual(await server.ask('formatting', uri, { options: {} }), []);
    assert.equal(
      (await told).message,
      'Gridworld cannot format this file until the problem on line 2 is mended.',
    );
  });

  it('follows the course settings', async () => {
    const uri = 'file:///a.robot';
    assert.equal((await server.open(uri, 'MAP 1 3\n___\nROBOT 2 0 EAST\nQUIT'))[0].code, 'robot-off-board');
    const republished = server.nextDiagnostics(uri);
    configuration = { rules: { robotPosition: 'columnRow' } };
    await server.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
    assert.deepEqual(await republished, []);
  });

  it('ends any run of edits with the diagnostics of a fresh open', () =>
    fc.assert(
      fc.property(damagedFiles, fc.array(slips, { minLength: 1, maxLength: 8 }), async (text, edits) => {
        const uri = 'file:///edited.world';
        void server.open(uri, text);
        let published;
        for (const { at: place, removed, scrap } of edits) {
          const document = TextDocument.create(uri, '', 0, text);
          const start = place % (text.length + 1);
          const change = {
            range: { start: document.positionAt(start), end: document.positionAt(start + removed) },
            text: scrap,
          };
          text = TextDocument.applyEdits(document, [{ range: change.range, newText: scrap }]);
          published = server.change(uri, change);
        }
        const edited = await published;
        await server.close(uri);
        assert.deepEqual(edited, await server.open(uri, text));
        await server.close(uri);
      }),
      runs(200),
    ));
});
