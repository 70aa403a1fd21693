import assert from 'node:assert/strict';
import { startServer } from '../support/client';

const at = (line, character) => ({ line, character });
const COLUMN_ROW = { rules: { robotPosition: 'columnRow' } };
const COLUMN_FIRST = 'MAP 1 3\n___\nROBOT 2 0 EAST\nQUIT';

describe("another editor's settings", function () {
  this.timeout(0);
  const uri = 'file:///a.robot';
  let server;
  afterEach(() => server.stop());

  async function problemsAfter(settings) {
    const published = server.nextDiagnostics(uri);
    await server.connection.sendNotification('workspace/didChangeConfiguration', { settings });
    return (await published).map(({ code }) => code);
  }

  for (const [name, options] of Object.entries({
    bare: { initializationOptions: COLUMN_ROW },
    'under our name': { initializationOptions: { gridworld: COLUMN_ROW } },
    'by an editor that answers null when asked': {
      initializationOptions: COLUMN_ROW,
      capabilities: { workspace: { configuration: true } },
      configuration: () => null,
    },
  })) {
    it(`outlast other tools' settings, when sent ${name}`, async () => {
      server = await startServer(options);
      assert.deepEqual(await server.open(uri, COLUMN_FIRST), []);
      for (const others of [null, {}, { clangd: {} }, { rules: { semi: 'off' } }])
        assert.deepEqual(await problemsAfter(others), []);
    });
  }

  it('change, and go back to the defaults when our section is emptied', async () => {
    server = await startServer();
    await server.open(uri, COLUMN_FIRST);
    assert.deepEqual(await problemsAfter(COLUMN_ROW), []);
    assert.deepEqual(await problemsAfter({ gridworld: {} }), ['robot-off-board']);
  });
});

describe('an editor that declares next to nothing', function () {
  this.timeout(0);
  const uri = 'file:///a.world';
  let server;
  let problems;
  const ask = (method, params) => server.ask(method, uri, params);
  const execute = ({ command, arguments: args }) => {
    assert.ok(server.initialized.capabilities.executeCommandProvider.commands.includes(command));
    return server.connection.sendRequest('workspace/executeCommand', { command, arguments: args });
  };
  before(async () => {
    server = await startServer({ capabilities: { workspace: { applyEdit: true } } });
    problems = await server.open(uri, 'ROWS 5\nCOLS 5\nRABBIT 1 *x*\nHOLE 1,2\nFOX 4 4\nFOX 5 5\n');
  });
  after(() => server.stop());

  it("gets the handout's error, with its cause in a plain hover", async () => {
    assert.deepEqual(Object.keys(problems[0]), ['range', 'severity', 'code', 'source', 'message']);
    assert.deepEqual((await ask('hover', { position: at(2, 10) })).contents, {
      kind: 'plaintext',
      value: 'Cause: "*x*" is not a whole number',
    });
  });

  it('gets one code lens, which the server itself runs', async () => {
    const [lens, ...others] = await ask('codeLens');
    const told = server.next('window/showMessage');
    await execute(lens.command);
    assert.deepEqual([(await told).message, others], [problems[0].message, []]);
  });

  it('gets fixes as commands', async () => {
    const [fix] = await ask('codeAction', { range: { start: at(3, 6), end: at(3, 6) }, context: {} });
    const applied = server.next('workspace/applyEdit');
    await execute(fix);
    assert.equal((await applied).edit.changes[uri][0].newText, ' ');
  });

  it('gets a flat outline, and completions in plain text', async () => {
    const symbols = await ask('documentSymbol');
    assert.ok(symbols.every(({ location, kind }) => location && kind <= 18));
    assert.equal(symbols.at(-1).containerName, 'Foxes');
    const { items } = await ask('completion', { position: at(6, 0) });
    assert.deepEqual([items[0].textEdit.newText, items[0].documentation.kind], ['RABBIT', 'plaintext']);
  });
});
