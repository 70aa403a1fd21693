import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { cli, startServer } from '../support/client';
import { readFixture, root } from '../support/fixture';
import { addingFoxes, addingTurns, asJson, robotFile, type Typing, world } from './inputs';
import { elapsed, median, medianTime, memoryProbe, race, type Row } from './measure';

const URI = 'untitled:bench';
const FRESH_STARTS = 7;
/** Each is added by one keystroke and removed by the next. */
const ADDITIONS = 10;
const JSON_SERVER = join(root, 'node_modules/vscode-langservers-extracted/bin/vscode-json-language-server');
const OUR_SERVER = join(root, 'dist/server.js');
/** What VS Code's client passes to a server, ours and the JSON one alike. */
const AS_VS_CODE = ['--node-ipc', `--clientProcessId=${process.pid}`];

/** Each contender opens a text and types into it, resolving when the diagnostics have arrived. */
async function pushing(args: string[], env = {}) {
  const server = await startServer({ args, env });
  return { server, open: (text) => server.open(URI, text), type: (change) => server.change(URI, change) };
}

const ours = (nodeArgs: string[] = []) => pushing([...nodeArgs, OUR_SERVER, ...AS_VS_CODE]);

async function json(nodeArgs: string[] = [], transport = AS_VS_CODE) {
  const server = await startServer({
    args: [...nodeArgs, JSON_SERVER, ...transport],
    capabilities: { textDocument: { diagnostic: {} } },
  });
  const pull = async () => (await server.ask('diagnostic', URI)).items;
  return {
    server,
    open: (text) => (void server.open(URI, text, 'json'), pull()),
    type: (change) => (void server.change(URI, change), pull()),
  };
}

export async function measureServer(folder): Promise<Row[]> {
  const outfile = folder.path('floor.js');
  buildSync({
    entryPoints: [join(__dirname, 'floor-server.ts')],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
  });
  const floor = (nodeArgs: string[] = []) => pushing([...nodeArgs, outfile, ...AS_VS_CODE]);
  const foxes = (text: string) => addingFoxes(text, ADDITIONS);
  const turns = (text: string) => addingTurns(text, ADDITIONS);
  const fullWorld = world(50, [25, 25], 0.7484);
  const longScript = robotFile(100, 20_000);
  return [
    ...(await typing(folder, floor, 'a 10×10 world', foxes(world(10, [2, 2], 0.1)))),
    ...(await typing(folder, floor, 'a 50×50 world of 1,900 lines', foxes(fullWorld), '2× faster')),
    ...(await typing(folder, floor, 'a 100×100 map, 20,000 commands', turns(longScript), '4× faster')),
    ...(await coldStart(folder, floor)),
    ...(await features('20,000 commands', longScript, 'under 5 ms')),
    ...(await features('1,900 entries', fullWorld, '')),
    await typingAlone('slow-finish.world (7,878 steps)', foxes(readFixture('slow-finish.world'))),
    await typingAlone('undecided.world (10,000 steps)', foxes(readFixture('undecided.world'))),
    await typingAlone('a 100×100 map, 200,000 commands', turns(robotFile(100, 199_999))),
    await typingAlone('a 1,000×1,000 map, 200,000 commands', turns(robotFile(1000, 199_999))),
  ];
}

/** The time of each keystroke in the life of a server that has only just started. */
async function firstKeystrokes({ server, open, type }, { text, line, additions }: Typing) {
  const start = { line, character: 0 };
  const changes = additions.flatMap((added) => [
    { range: { start, end: start }, text: `${added}\n` },
    { range: { start, end: { line: line + 1, character: 0 } }, text: '' },
  ]);
  await open(text);
  const times: number[] = [];
  for (const change of changes) {
    let diagnostics;
    times.push(await elapsed(async () => (diagnostics = await type(change))));
    // A game with an error is not played, and a skipped entry changes nothing.
    assert.ok(!diagnostics.some(({ severity, message }) => severity === 1 || /is skipped/.test(message)));
  }
  await server.stop();
  return times;
}

async function typing(folder, floor, name: string, input: Typing, target?: string): Promise<Row[]> {
  const probe = memoryProbe(folder);
  const contenders = [
    { start: ours, input, lives: [] },
    { start: json, input: asJson(input), lives: [] },
    { start: floor, input, lives: [] },
  ];
  for (let round = 0; round < FRESH_STARTS; round++) {
    for (const { start, input, lives } of contenders)
      lives.push({ times: await firstKeystrokes(await start(probe.args), input), peak: probe.read() });
  }

  const row = (work: string, figures: (life) => number | number[]): Row => {
    const [ours, theirs, least] = contenders.map(({ lives }) => median(lives.flatMap(figures)));
    return { work, ours, peer: `JSON (floor ${least.toFixed(least < 10 ? 2 : 0)})`, theirs };
  };
  return [
    { ...row(`Keystroke to diagnostics: ${name}`, ({ times }) => times), target },
    row('The very first of those keystrokes', ({ times }) => times[0]),
    { ...row('Peak memory over them', ({ peak }) => peak), unit: 'MB', target: target && '0.6× as much' },
  ];
}

async function typingAlone(name: string, input: Typing): Promise<Row> {
  return {
    work: `Keystroke to diagnostics: ${name}`,
    ours: median(await firstKeystrokes(await ours(), input)),
  };
}

async function coldStart(folder, floor) {
  const text = readFixture('handout.world');
  // As the extension starts it.
  const cached = () => pushing([OUR_SERVER, ...AS_VS_CODE], { NODE_COMPILE_CACHE: folder.path('compiled') });
  const starters = [
    [cached, text],
    [ours, text],
    [floor, text],
    [() => pushing([cli, 'lsp', '--stdio']), text],
    [() => json([], ['--stdio']), asJson(addingFoxes(text, 0)).text],
  ] as const;
  const [usual, first, least, viaCli, theirs] = await race(
    31,
    starters.map(([start, opened]) => async () => {
      let contender;
      const time = await elapsed(async () => (contender = await start()).open(opened));
      await contender.server.stop();
      return time;
    }),
  );
  return [
    {
      work: 'Cold start to first diagnostics',
      ours: usual,
      peer: 'floor',
      theirs: least,
      target: 'within 1.15×',
    },
    {
      work: 'The first start after an install, with no code cache',
      ours: first,
      peer: 'floor',
      theirs: least,
    },
    { work: 'Cold start through `gridworld lsp`', ours: viaCli, peer: 'JSON', theirs },
  ];
}

async function features(name: string, text: string, target: string) {
  const { server, open } = await ours();
  const [problem] = await open(text);
  const lines = text.split('\n').length;
  const position = (round) => ({ line: 120 + ((round * 977) % (lines - 200)), character: 1 });
  const screen = (round) => ({
    start: position(round),
    end: { line: position(round).line + 60, character: 0 },
  });
  const requests = [
    ['hover', (round) => ({ position: position(round) }), target],
    ['completion', (round) => ({ position: position(round) }), target],
    ['inlayHint', (round) => ({ range: screen(round) }), target],
    ['codeAction', () => ({ range: problem?.range ?? screen(0), context: { diagnostics: [] } })],
    ['documentSymbol', () => ({})],
    ['formatting', () => ({ options: { tabSize: 2, insertSpaces: true } })],
  ] as const;

  const rows: Row[] = [];
  for (const [method, params, goal] of requests) {
    rows.push({
      work: `${method}: ${name}`,
      ours: await medianTime(41, (round) => server.ask(method, URI, params(round))),
      target: goal,
    });
  }
  await server.stop();
  return rows;
}
