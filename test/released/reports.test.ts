import assert from 'node:assert/strict';
import { gridworld } from '../judge/support/solutions';
import { readFixture } from '../support/fixture';
import { on } from '../support/systems';
import { reportOf, RUNS } from './runs';

/** Only the type of these is promised: words for people, timings, and the example that shrinking finds. */
const MAY_DIFFER = new Set([
  ...['message', 'summary', 'reason', 'cause', 'output', 'stderr'],
  ...['milliseconds', 'compileMilliseconds'],
  ...['input', 'stdin', 'earlierInput', 'step', 'expected', 'actual'],
]);

/** The changelog gives each. */
const RENAMED_CASES = {
  'open/blocked-rabbit': 'blocked/rabbit',
  'open/blocked-fox': 'blocked/fox',
  'open/robot-position': 'starting/above-the-diagonal',
  'backward/straight': 'backward/east',
};

const released = (name: string) =>
  JSON.parse(readFixture(`../released/0.1.0/reports/${name}.json`), (key, value) =>
    key === 'name' ? (RENAMED_CASES[value] ?? value) : value,
  );

const identityOf = (item) => (typeof item === 'string' ? item : (item.name ?? item.id ?? item.file));

/** Today's report may have more fields, and more items in a list. */
function assertKeeps(today, kept, path = 'report') {
  if (typeof kept !== 'object') return assert.equal(today, kept, `${path} was ${kept}, and is ${today}`);
  assert.equal(today?.constructor, kept.constructor, `${path} is lost`);
  for (const [key, value] of Object.entries(kept)) {
    const identity = Array.isArray(kept) && identityOf(value);
    const now = identity ? today.find((item) => identityOf(item) === identity) : today[key];
    const place = `${path}.${identity || key}`;
    if (MAY_DIFFER.has(key)) assert.equal(now?.constructor, value.constructor, `${place} is lost`);
    else assertKeeps(now, value, place);
  }
}

describe("today's JSON reports beside those of 0.1.0", function () {
  this.timeout(120_000);

  for (const name of Object.keys(RUNS).filter((name) => !['crash', 'stray-index'].includes(name))) {
    it(`keep every field of ${name}`, async () =>
      assertKeeps(await reportOf(name, gridworld), released(name)));
  }

  on('Linux').it('keep the line of a crash, without a reason that only names its signal again', async () => {
    const report = released('crash');
    delete report.failures[0].reason;
    assertKeeps(await reportOf('crash', gridworld), report);
  });

  on('Linux').it('keep the line of a stray index, which is now a misuse of memory', async () => {
    const report = released('stray-index');
    report.failures[0].kind = 'misuse';
    report.failures[0].location.column = 1;
    assertKeeps(await reportOf('stray-index', gridworld), report);
  });

  it('show a wrong step by the same input and boards', async () => {
    const example = ({ failures: [{ input, step, expected, actual }] }) => [input, step, expected, actual];
    assert.deepEqual(example(await reportOf('wrong-step', gridworld)), example(released('wrong-step')));
  });
});
