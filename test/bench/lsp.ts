import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { cli, startServer } from '../support/client';
import { readFixture, root } from '../support/fixture';
import { asJson, robotFile, world } from './inputs';
import { elapsed, medianTime, memoryProbe, race, type Row } from './measure';

const URI = 'untitled:bench';
const KEYSTROKES = 200;
const JSON_SERVER = join(root, 'node_modules/vscode-langservers-extracted/bin/vscode-json-language-server');
const OUR_SERVER = join(root, 'dist/server.js');

/** Each contender opens a text and types into it, resolving when the diagnostics have arrived. */
async function pushing(args: string[]) {
  const server = await startServer({ args: [...args, '--stdio'] });
  return { server, open: (text) => server.open(URI, text), type: (change) => server.change(URI, change) };
}

async function jsonServer(nodeArgs: string[] = []) {
  const server = await startServer({
    args: [...nodeArgs, JSON_SERVER, '--stdio'],
    capabilities: { textDocument: { diagnostic: {} } },
  });
  const pull = () => server.ask('diagnostic', URI);
  return {
    server,
    open: (text) => (void server.open(URI, asJson(text), 'json'), pull()),
    type: (change) => (void server.change(URI, change), pull()),
  };
}

/** Types a space in the middle of the text, then takes it out. */
function keystroke(text: string) {
  const start = { line: text.split('\n').length >> 1, character: 0 };
  return (round: number) =>
    round % 2
      ? { range: { start, end: { ...start, character: 1 } }, text: '' }
      : { range: { start, end: start }, text: ' ' };
}

export async function measureServer(folder): Promise<Row[]> {
  const floor = folder.path('floor.js');
  buildSync({
    entryPoints: [join(__dirname, 'floor-server.ts')],
    outfile: floor,
    bundle: true,
    minify: true,
    platform: 'node',
  });
  const fullWorld = world(50, [25, 25], 0.7484);
  const longScript = robotFile(100, 20_000);
  return [
    ...(await typing(folder, floor, [
      ['a 10×10 world', readFixture('handout.world'), ''],
      ['a 50×50 world of 1,900 lines', fullWorld, '2× faster'],
      ['a 100×100 map, 20,000 commands', longScript, '4× faster'],
    ])),
    ...(await coldStart(floor)),
    ...(await features('20,000 commands', longScript, 'under 5 ms')),
    ...(await features('1,900 entries', fullWorld, '')),
    ...(await typingAlone([
      ['slow-finish.world (7,878 steps)', readFixture('slow-finish.world')],
      ['undecided.world (10,000 steps)', readFixture('undecided.world')],
      ['a 100×100 map, 200,000 commands', robotFile(100, 200_000)],
      ['a 1,000×1,000 map, 200,000 commands', robotFile(1000, 200_000)],
    ])),
  ];
}

async function typing(folder, floor: string, files: string[][]) {
  const probe = memoryProbe(folder);
  const contenders = [
    await pushing([...probe.args, OUR_SERVER]),
    await jsonServer(probe.args),
    await pushing([...probe.args, floor]),
  ];
  const rows: Row[] = [];
  for (const [name, text, target] of files) {
    for (const { open } of contenders) await open(text);
    const change = keystroke(text);
    const [ours, theirs, least] = await race(
      KEYSTROKES,
      contenders.map(
        ({ type }) =>
          (round) =>
            elapsed(() => type(change(round))),
      ),
    );
    rows.push({
      work: `Keystroke to diagnostics: ${name}`,
      ours,
      peer: `JSON (floor ${least.toFixed(2)})`,
      theirs,
      target,
    });
  }

  const peaks = [];
  for (const { server } of contenders) peaks.push(await server.stop().then(probe.read));
  const [ours, theirs, least] = peaks;
  return [
    ...rows,
    {
      work: 'Peak memory over those edits',
      ours,
      unit: 'MB',
      peer: `JSON (floor ${least.toFixed(0)})`,
      theirs,
      target: '0.6× as much',
    },
  ];
}

async function coldStart(floor: string) {
  const text = readFixture('handout.world').replace('10', '51');
  const starters = [
    () => pushing([OUR_SERVER]),
    () => pushing([cli, 'lsp']),
    () => pushing([floor]),
    () => jsonServer(),
  ];
  const [ours, viaCli, least, json] = await race(
    31,
    starters.map((start) => async () => {
      let contender;
      const time = await elapsed(async () => (contender = await start()).open(text));
      await contender.server.stop();
      return time;
    }),
  );
  return [
    { work: 'Cold start to first diagnostics', ours, peer: 'floor', theirs: least, target: 'within 1.15×' },
    { work: 'Cold start through `gridworld lsp`', ours: viaCli, peer: 'JSON', theirs: json },
  ];
}

async function features(name: string, text: string, target: string) {
  const { server, open } = await pushing([OUR_SERVER]);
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

async function typingAlone(files: string[][]) {
  const { server, open, type } = await pushing([OUR_SERVER]);
  const rows: Row[] = [];
  for (const [name, text] of files) {
    await open(text);
    const change = keystroke(text);
    rows.push({
      work: `Keystroke to diagnostics: ${name}`,
      ours: await medianTime(21, (round) => type(change(round))),
    });
  }
  await server.stop();
  return rows;
}
