import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LONGEST_SOURCE } from '../../server/requirements/solution/files';
import { startServer } from '../support/client';
import { root } from '../support/fixture';
import { elapsed, median, type Row } from './measure';

const USUAL_LINES = 500;
/** Another in each round, since the server remembers what it has parsed. */
const statement = (round: number) => `int n${round} = rows * columns + abs(row - 1); `;
const ROUNDS = 3;

const sample = (name: string) => readFileSync(join(root, 'test/solutions', name), 'utf8');

/** A sample solution, with renamed copies of its functions from `first` up to `last`. */
function lengthened(text: string, first: string, last: string, length: number) {
  const functions = text.slice(text.indexOf(first), text.indexOf(last));
  for (let copy = 1; text.split('\n').length < length; copy++)
    text = text.replace(last, () => functions.replace(/^( {0,2}\w+ \w+)\(/gm, `$1${copy}(`) + last);
  return text;
}

export async function measureRequirements(folder): Promise<Row[]> {
  folder.write('rabbit/rabbit.h', sample('rabbit/plain/rabbit.h'));
  folder.write('rabbit/main.cpp', sample('rabbit/plain/main.cpp'));
  const programs = [USUAL_LINES, 10 * USUAL_LINES].flatMap((length) => [
    {
      name: 'rabbit',
      length,
      text: lengthened(sample('rabbit/plain/rabbit.cpp'), 'string load(', 'void rabbit(', length),
    },
    {
      name: 'robot',
      length,
      text: lengthened(sample('robot/plain/robot.cpp'), '  void loadRow(', ' private:', length),
    },
  ]);

  const rows: Row[] = [];
  for (const { name, length, text } of programs) {
    const uri = pathToFileURL(folder.write(`${name}/${name}.cpp`, text)).href;
    assert.ok(text.length <= LONGEST_SOURCE, 'a longer file is not checked');
    const server = await startServer({ args: [join(root, 'dist/server.js'), '--stdio'] });
    const first = await elapsed(() => server.open(uri, text, 'cpp'));

    // Most of these keystrokes leave a syntax error, which is the parser's slow case.
    const lines = text.split('\n');
    const line = lines.findIndex((one, index) => index > length / 2 && /^ +for \(/.test(one));
    const at = (character: number) => ({ line, character });
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, key] of [...statement(round)].entries())
        times.push(
          await elapsed(() => server.change(uri, { range: { start: at(index), end: at(index) }, text: key })),
        );
      await server.change(uri, { range: { start: at(0), end: at(statement(round).length) }, text: '' });
    }
    await server.stop();
    rows.push(
      {
        work: `Keystroke to diagnostics: a ${name} of ${lines.length.toLocaleString('en')} lines of C++`,
        ours: median(times),
        target: `under ${length / 50} ms`,
      },
      { work: `Opening that ${name}, which loads the parser`, ours: first },
    );
  }
  return rows;
}
