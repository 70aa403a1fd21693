import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describeReport, testSolution } from '../../server/judge';
import { kilobytesInPs, kilobytesInTasklist } from '../../server/judge/process/memory';
import { on } from '../support/systems';
import { isRunning, untilFileHolds } from './support/processes';
import { CLI, type Files, folderOf, solution } from './support/solutions';

const LOOP = 'for (volatile int spin = 0;;) spin = 1;';
const START = 'ifstream in(input);';
const rabbitThat = (code: string) =>
  solution(
    'rabbit/plain',
    START,
    `${code}\n${START}`,
    '#include <map>',
    '#include <map>\n#include <unistd.h>\n#include <iostream>',
  );

async function onlyFailure(files: Files, timeLimit?: number) {
  const folder = folderOf(files);
  const report = await testSolution({ folder, timeLimit });
  assert.equal(report.verdict, 'failed');
  assert.equal(report.failures.length, 1, describeReport(report));
  const [failure] = report.failures;
  return { ...failure, folder, report, named: failure.mistakes.map(({ id }) => id).join() };
}

/** How a run ends shows in one case. To name a mistake takes the whole suite. */
async function failureInOneWorld(code: string, timeLimit?: number) {
  const folder = folderOf({
    ...rabbitThat(`\n// gridworld: test only my files\n${code}`),
    'own.world': 'ROWS 10 COLS 10 RABBIT 3 4 FOX 10 10 HOLE 1 10',
  });
  const { cases, failures } = await testSolution({ folder, file: join(folder, 'rabbit.cpp'), timeLimit });
  assert.deepEqual([cases.length, failures.length], [1, 1]);
  return failures[0];
}

describe('a faulty program', () => {
  it('that crashes is told what that means', async () => {
    const { message } = await failureInOneWorld('string("a").at(9);');
    assert.match(message, /crashed with .*: an exception was not caught/);
  });

  // MinGW has no sanitizers.
  on('Linux or macOS').it('that crashes is told its signal and its line', async () => {
    const files = rabbitThat('int* nowhere = nullptr; *nowhere = 1;');
    const { kind, message, location, folder } = await onlyFailure(files);
    const line = files['rabbit.cpp'].split('\n').findIndex((text) => text.includes('nowhere')) + 1;
    assert.deepEqual([kind, location?.file, location?.line], ['crash', join(folder, 'rabbit.cpp'), line]);
    assert.match(message, /SIGSEGV/);
  });

  it('that hangs is stopped, and not waited for on every case', async () => {
    const { kind, report } = await onlyFailure(rabbitThat(LOOP), 300);
    assert.equal(kind, 'hang');
    assert.ok(report.cases.some(({ status }) => status === 'skipped'));
  });

  it('that is slow only the first time passes', async () => {
    const marker = JSON.stringify(join(folderOf(), 'scanned'));
    const folder = folderOf(rabbitThat(`if (!ifstream(${marker})) { ofstream(${marker}) << 1; ${LOOP} }`));
    assert.equal((await testSolution({ folder, only: ['moving/handout'] })).verdict, 'passed');
  });

  it('that floods its file is stopped', async () => {
    const { kind } = await failureInOneWorld('for (ofstream log(output);;) log << "again\\n";');
    assert.equal(kind, 'flood');
  });

  // Wine's tasklist gives no figure for memory.
  on('more than Wine').it('that eats memory is stopped', async () => {
    const { kind } = await failureInOneWorld(`vector<char> hoard(400 << 20, 1); ${LOOP}`, 20_000);
    assert.equal(kind, 'memory');
  });

  it('that calls exit() is told so', async () => {
    const { kind, named } = await onlyFailure(
      solution('rabbit/other', '<< problem;\n    return;', '<< problem; exit(0);'),
    );
    assert.deepEqual([kind, named], ['exit', 'calls-exit']);
  });

  on('more speed than Wine').it('that writes all, or only its ending, to cout is told so', async () => {
    assert.equal(
      (await onlyFailure(solution('rabbit/other', 'ofstream file(output.c_str());', 'ostream& file = cout;')))
        .named,
      'writes-to-cout',
    );
    assert.equal(
      (await onlyFailure(solution('rabbit/other', 'file << ending', 'cout << ending'))).named,
      'writes-to-cout',
    );
  });

  on('more speed than Wine').it('that keeps state between two calls is told so', async () => {
    const { named, earlierInput } = await onlyFailure(
      solution('rabbit/other', 'int turn = 1', 'static int turn = 1'),
    );
    assert.equal(named, 'keeps-state');
    assert.match(earlierInput!, /^ROWS/);
  });

  it('that crashes without its argument is told so', async () => {
    const { named, cases } = await onlyFailure(solution('robot/plain', 'argc < 2', 'false'));
    assert.deepEqual([named, cases], ['crashes-without-argument', ['calling/no-argument']]);
  });

  on('Linux or macOS').describe('a program that starts a child', () => {
    /** Both ids go into the file, and the child waits for ever. */
    const forking = (pids: string, then: string) =>
      folderOf(
        rabbitThat(
          `int child = fork(); if (child == 0) for (;;) pause(); ofstream(${JSON.stringify(pids)}) << getpid() << ' ' << child << endl; ${then}`,
        ),
      );
    const survivors = (pids: string) =>
      readFileSync(pids, 'utf8').trim().split(' ').map(Number).filter(isRunning);

    it('leaves nothing running when it ends', async () => {
      const pids = join(folderOf(), 'pids');
      assert.equal(
        (await testSolution({ folder: forking(pids, ''), only: ['moving/handout'] })).verdict,
        'passed',
      );
      assert.deepEqual(survivors(pids), []);
    });

    it('ends with a judge that is killed outright, even if it only waits', async () => {
      const pids = join(folderOf(), 'pids');
      const alive = join(folderOf(), 'alive');
      execFileSync('mkfifo', [alive]);
      // The pipe ends once every process that holds it has.
      const holds = `ofstream alive(${JSON.stringify(alive)});`;
      const folder = folderOf(
        rabbitThat(`${holds} if (fork()) ofstream(${JSON.stringify(pids)}) << 1 << endl; for (;;) pause();`),
      );
      const cli = spawn(process.execPath, [CLI, 'test', folder, '--time-limit', '600'], {
        env: { ...process.env, TMPDIR: folderOf() },
      });
      const held = readFile(alive, 'utf8');
      await untilFileHolds(pids, /\n/);
      cli.kill('SIGKILL');
      assert.equal(await held, '');
    });

    it('has limits that hold without the judge', async () => {
      const limits = ['CPU', 'FSIZE'].map(
        (name) => `getrlimit(RLIMIT_${name}, &limit); if (limit.rlim_cur > 1 << 30) abort();`,
      );
      const files = rabbitThat(`rlimit limit; ${limits.join(' ')}`);
      files['rabbit.cpp'] = `#include <sys/resource.h>\n${files['rabbit.cpp']}`;
      assert.equal(
        (await testSolution({ folder: folderOf(files), only: ['moving/handout'] })).verdict,
        'passed',
      );
    });

    it('leaves nothing running, and no files, after Ctrl+C', async () => {
      const [pids, temporary] = [join(folderOf(), 'pids'), folderOf()];
      const args = [
        'test',
        forking(pids, 'for (;;) pause();'),
        '--case',
        'moving/handout',
        '--time-limit',
        '600',
      ];
      const cli = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, TMPDIR: temporary } });
      await untilFileHolds(pids, /\n/);
      cli.kill('SIGINT');
      assert.deepEqual(await once(cli, 'exit'), [130, null]);
      assert.deepEqual([survivors(pids), readdirSync(temporary)], [[], []]);
    });
  });

  it('gives no verdict once it is cancelled', async () => {
    const controller = new AbortController();
    const folder = folderOf(solution('robot/plain'));
    await assert.rejects(
      testSolution({ folder, signal: controller.signal, onResult: () => controller.abort() }),
      { name: 'AbortError' },
    );
  });
});

describe("other systems' reports of memory", () => {
  it('are read whatever the digit grouping', () => {
    assert.equal(kilobytesInTasklist('"solution.exe","4242","Console","1","1.234.567 K"\r\n'), 1_234_567);
    assert.equal(
      kilobytesInTasklist('INFO: No tasks are running which match the specified criteria.\r\n'),
      0,
    );
    assert.equal(kilobytesInPs('    1  900\n 4242 1000\n 4242   24\n', 4242), 1024);
  });
});
