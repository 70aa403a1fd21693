import assert from 'node:assert/strict';
import { assignmentNamed } from '../../server/judge';
import { CaseRunner } from '../../server/judge/compare/case-runner';
import { runSuite } from '../../server/judge/compare/outcomes';
import { study } from '../../server/judge/compare/study';
import { TimedRunner } from '../../server/judge/run/timed-runner';
import { builtInCases } from '../../server/judge/suite/cases';

const RABBIT = assignmentNamed('rabbit');
const suite = builtInCases(RABBIT);
const [first, second, third] = suite;
const open = suite.find(({ unfairness }) => unfairness);

/** The statuses of a correct program that needs this long for some cases. No process runs, and no time passes. */
async function statuses(cases, needs: Map<object, number>, mostHangs = Infinity) {
  const workspace = {
    makeFolder: (files) => files.get('input.txt'),
    tidy() {},
    async run({ cwd: input, stdin }, limit) {
      const test = cases.find((each) => each.input === input && each.stdin === stdin);
      const needed = needs.get(test) ?? 1;
      const hangs = needed > limit.milliseconds;
      const stdout = hangs ? '' : RABBIT.expectedOutput(test, 'input.txt');
      return {
        code: 0,
        stdout,
        stderr: '',
        breach: hangs ? 'hang' : undefined,
        milliseconds: Math.min(needed, limit.milliseconds),
      };
    },
  };
  const timed = new TimedRunner(RABBIT, { command: ['rabbit', '{input}'] }, workspace, 2_000);
  const { outcomes } = await runSuite(
    { runner: new CaseRunner(RABBIT, timed, false), adapt: (test) => test },
    {
      cases,
      code: '',
      jobs: 1,
      mostHangs,
    },
  );
  return outcomes.map(({ status }) => status).join(' ');
}

describe('a slow case', () => {
  const needs = new Map([
    [open, Infinity],
    [second, Infinity],
    [third, 1_900],
  ]);

  it('has its whole time after a hang in a case that does not count', async () =>
    assert.equal(await statuses([first, open, third], needs), 'passed note passed'));

  it('has its whole time after a hang in one that counts, whatever the order', async () => {
    assert.equal(await statuses([first, second, third], needs), 'passed failed passed');
    assert.equal(await statuses([second, third, first], needs), 'failed passed passed');
  });

  it('is skipped, and never failed, once too many have hung', async () => {
    assert.equal(await statuses([first, second, third], needs, 1), 'passed failed skipped');
    assert.equal(await statuses([first, open, third], needs, 1), 'passed note passed');
  });
});

describe('a robot that hangs on every MOVE', () => {
  async function probesWaitedFor(mostHangs: number) {
    const assignment = assignmentNamed('robot');
    let count = 0;
    const workspace = {
      makeFolder: (files) => files.get('input.txt'),
      tidy() {},
      async run({ cwd: input }, { milliseconds }) {
        const hangs = input.includes('MOVE');
        if (hangs && milliseconds >= 2_000) count++;
        return { code: 0, stdout: '', stderr: '', breach: hangs ? 'hang' : undefined, milliseconds: 1 };
      },
    };
    const timed = new TimedRunner(assignment, { command: ['robot', '{input}'] }, workspace, 2_000);
    await study(timed, { assignment, isExact: false, jobs: 1, mostHangs }, '');
    return count;
  }

  it('is waited for on only a few probes, unless every case is to count', async () => {
    assert.equal(await probesWaitedFor(3), 3);
    assert.ok((await probesWaitedFor(Infinity)) > 10);
  });
});
