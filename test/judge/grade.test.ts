import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { RABBIT_MISTAKES } from '../solutions/rabbit/mistakes';
import { on } from '../support/systems';
import { rowsOf } from './support/classes';
import { untilFileHolds } from './support/processes';
import { CLI, type Files, folderOf, gridworld, solution, under } from './support/solutions';

const SECRET = 'the-instructors-secret';
const CHILD_NAME = `gw${process.pid}`;
const HEADERS = ['iostream', 'unistd.h', 'arpa/inet.h', 'sys/prctl.h']
  .map((name) => `#include <${name}>\n`)
  .join('');

const CASES = {
  'handout.world': 'ROWS 10 COLS 10 RABBIT 3 4 FOX 10 10 HOLE 1 10',
  'tie.world': 'ROWS 3 COLS 3 RABBIT 1 1 HOLE 3 3 FOX 2 2',
  'unfair.world': 'ROWS 0 COLS 3',
};

/** A correct solution that first runs this code, and so passes unless the code ends it. */
const correctAfter = (code: string) =>
  solution(
    'rabbit/plain',
    '#include <map>',
    `#include <map>\n${HEADERS}`,
    'ifstream in(input);',
    `${code}\nifstream in(input);`,
  );

on('Linux').describe('gridworld grade', () => {
  describe('on a class of every kind of submission', () => {
    let connections = 0;
    const listener = createServer((socket) => (connections++, socket.destroy()));
    const out = folderOf({ 'marks.csv': 'typed in by hand' });
    const office = folderOf({
      'secret.txt': SECRET,
      'secret.h': `#error ${SECRET}`,
      ...solution('rabbit/plain'),
    });
    let rows: ReturnType<typeof rowsOf>;
    let result: Awaited<ReturnType<typeof gridworld>>;

    before(async () => {
      // Open to all, so that it is the sandbox that hides it and not its permissions.
      chmodSync(dirname(office), 0o755);
      chmodSync(office, 0o777);
      await once(listener.listen(0, '127.0.0.1'), 'listening');
      const { port } = listener.address() as AddressInfo;
      const submissions = {
        correct: solution('rabbit/other'),
        tie: solution('rabbit/plain', 'distance < best', 'distance <= best'),
        '=1+1<b>': solution('rabbit/plain', '"Rabbit got away"', '"<script>alert(1)</script>"'),
        loops: correctAfter('for (;;) {}'),
        floods: correctAfter('for (ofstream log(output);;) log << "again and again\\n";'),
        'eats-memory': correctAfter('vector<char> hoard(1 << 30, 1);'),
        'does-not-compile': { 'rabbit.cpp': 'void rabbit(' },
        'includes-for-ever': { 'rabbit.cpp': '#include "/dev/zero"\nvoid rabbit(int) {}' },
        'includes-outside': { 'rabbit.cpp': `#include "${office}/secret.h"\nvoid rabbit(int) {}` },
        // This one passes only if every guard holds.
        probes: correctAfter(`
          sockaddr_in address = {AF_INET, htons(${port}), {htonl(INADDR_LOOPBACK)}};
          if (connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0) abort();
          if (ifstream("${office}/secret.txt") || ofstream("${office}/planted") || getenv("COURSE_SECRET")) abort();
          if (ofstream("/planted") || ofstream("/dev/planted")) abort();
          int files = 0;
          while (files < 40 && ofstream(to_string(files)) << string(1 << 20, 'x') << flush) files++;
          if (files == 40) abort();
          for (; files >= 0; files--) remove(to_string(files).c_str());
          int children = 0;
          for (int child; children < 20 && (child = fork()) >= 0; children++)
            if (child == 0) { setsid(); prctl(PR_SET_NAME, "${CHILD_NAME}"); sleep(120); abort(); }
          if (children == 0 || children == 20) abort();`),
      };
      const folder = folderOf(
        Object.assign({}, ...Object.entries(submissions).map(([name, files]) => under(name, files))),
      );
      for (const name of ['empty', 'links-to-files']) mkdirSync(join(folder, name));
      for (const name of ['rabbit.cpp', 'rabbit.h'])
        symlinkSync(join(office, name), join(folder, 'links-to-files', name));
      symlinkSync(office, join(folder, 'links-to-files/folder'));
      symlinkSync(office, join(folder, 'is-a-link'));

      const flags = [
        '--csv',
        join(out, 'marks.csv'),
        '--feedback',
        join(out, 'pages'),
        '--cases',
        folderOf(CASES),
      ];
      result = await gridworld(['grade', folder, ...flags], { COURSE_SECRET: SECRET });
      rows = rowsOf(join(out, 'marks.csv'));
    });
    after(() => listener.close());

    it('gives each a row, and none disturbs another', () => {
      assert.equal(result.code, 2, result.stderr);
      assert.deepEqual(Object.fromEntries([...rows].map(([name, { status }]) => [name, status])), {
        "'=1+1<b>": 'failed',
        correct: 'passed',
        'does-not-compile': 'compile-error',
        'eats-memory': 'failed',
        empty: 'no-solution',
        floods: 'failed',
        'includes-for-ever': 'compile-error',
        'includes-outside': 'compile-error',
        'is-a-link': 'not-tested',
        'links-to-files': 'not-tested',
        loops: 'failed',
        probes: 'passed',
        tie: 'failed',
      });
    });

    it('gives partial credit, and says what went wrong', () => {
      const scores = ['correct', "'=1+1<b>", 'tie', 'loops'].map((name) => Number(rows.get(name)!.score));
      assert.ok(
        scores[0] === 100 && scores.slice(1, 3).every((score) => score > 0 && score < 100) && scores[3] === 0,
        String(scores),
      );
      assert.match(rows.get('tie')!.mistakes, /ties-last-wins/);
      assert.match(rows.get('does-not-compile')!.details, /^\w+\.cpp:\d+: /);
      assert.match(rows.get('loops')!.details, /Hang/);
      assert.match(rows.get('floods')!.details, /Too much output/);
      assert.match(rows.get('eats-memory')!.details, /Too much memory/);
      assert.match(
        result.stdout,
        /13 submissions: 2 passed[^]* 3 {2}Does not compile\n +does-not-compile, includes/,
      );
      assert.match(result.stdout, /The marks are in .*marks\.csv/);
      assert.match(result.stderr, /unfair.world does not count/);
    });

    it('gives a compile error once, and not for each row of the rubric', () => {
      const page = readFileSync(join(out, 'pages', 'does-not-compile.html'), 'utf8');
      assert.equal(page.match(/does not compile/g).length, 1);
      assert.match(page, /Score: <strong>0<[^]*error: /);
    });

    it('lets nothing in, out, or stay behind', () => {
      const written = [
        join(out, 'marks.csv'),
        ...readdirSync(join(out, 'pages')).map((name) => join(out, 'pages', name)),
      ];
      assert.deepEqual(
        written.filter((path) => readFileSync(path, 'utf8').includes(SECRET)),
        [],
      );
      assert.deepEqual([connections, existsSync(join(office, 'planted'))], [0, false]);
      const nameOf = (pid: string) =>
        existsSync(`/proc/${pid}/comm`) ? readFileSync(`/proc/${pid}/comm`, 'utf8').trim() : '';
      assert.deepEqual(
        readdirSync('/proc')
          .filter(Number)
          .filter((pid) => nameOf(pid) === CHILD_NAME),
        [],
      );
    });

    it('writes pages on which names and output stay text', () => {
      const page = readFileSync(join(out, 'pages', '=1+1<b>.html'), 'utf8');
      assert.match(page, /<h1>=1\+1&lt;b&gt;[^]*&lt;script&gt;[^]*Input:\s+ROWS/);
      assert.doesNotMatch(page, /<script|<b>/);
    });

    it('keeps an earlier spreadsheet', () => {
      assert.equal(readFileSync(join(out, 'marks.csv.1.bak'), 'utf8'), 'typed in by hand');
    });
  });

  it('adds the scores to a log that they are sent to, and keeps a private file private', () => {
    const folder = folderOf(under('a', { 'notes.txt': 'Nothing yet.' }));
    const out = folderOf({ log: 'earlier\n', 'marks.csv': 'earlier\n' });
    chmodSync(join(out, 'marks.csv'), 0o600);
    const script = '"$@" --csv /dev/fd/3 3>> log; "$@" --csv marks.csv';
    spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI, 'grade', folder, '--assignment', 'rabbit'], {
      cwd: out,
    });
    assert.match(readFileSync(join(out, 'log'), 'utf8'), /^earlier\n.*name,score.*\r?\na,0,/);
    assert.deepEqual(
      ['marks.csv', 'marks.csv.results.jsonl'].map((name) => statSync(join(out, name)).mode & 0o777),
      [0o600, 0o600],
    );
  });

  it('keeps the finished rows when it is interrupted, and goes on from them', async () => {
    const folder = folderOf({
      ...under('a', solution('rabbit/plain')),
      ...under('b', correctAfter('for (;;) pause();')),
    });
    const csv = join(folderOf(), 'marks.csv');
    const args = ['grade', folder, '--csv', csv, '--cases', folderOf(CASES), '--time-limit'];
    const scores = () => [...rowsOf(csv)].map(([name, { score }]) => `${name} ${score}`);
    const cli = spawn(process.execPath, [CLI, ...args, '600']);
    await untilFileHolds(csv, /^a,/m);
    cli.kill('SIGINT');
    assert.deepEqual(await once(cli, 'exit'), [130, null]);
    assert.deepEqual(scores(), ['a 100']);

    const { stderr } = await gridworld([...args, '0.1', '--resume']);
    assert.match(stderr, /keeping 1 earlier result, and grading 1/);
    assert.deepEqual(scores(), ['a 100', 'b 0']);
  });

  it('refuses without a sandbox, unless told to go without', async () => {
    const tools = folderOf();
    for (const name of ['g++', 'as', 'ld']) symlinkSync(`/usr/bin/${name}`, join(tools, name));
    const csv = join(folderOf(), 'marks.csv');
    const args = ['grade', folderOf(under('a', solution('robot/other'))), '--csv', csv];
    const refused = await gridworld(args, { PATH: tools });
    assert.deepEqual([refused.code, existsSync(csv)], [2, false]);
    assert.match(refused.stderr, /bubblewrap is not installed.*--no-sandbox/);
    await gridworld([...args, '--no-sandbox'], { PATH: tools });
    assert.equal(rowsOf(csv).get('a')?.score, '100');
  });
});

describe('one submission', () => {
  async function csvOf(submissions: Record<string, Files>, ...flags: string[]) {
    const folder = folderOf(
      Object.assign({}, ...Object.entries(submissions).map(([name, files]) => under(name, files))),
    );
    const csv = join(folderOf(), 'marks.csv');
    await gridworld(['grade', folder, '--csv', csv, '--no-sandbox', ...flags]);
    return csv;
  }

  it('gets the same row with and without feedback, and next to nothing for a stub', async () => {
    const submissions = {
      'two-faults': solution(
        'rabbit/plain',
        ...RABBIT_MISTAKES['foxes-stack'].plain!,
        'Rabbit got away',
        'Home',
      ),
      stub: {
        'rabbit.cpp':
          '#include <fstream>\nvoid rabbit(std::string, std::string out) { std::ofstream(out) << "TODO\\n"; }',
      },
    };
    const [plain, withFeedback] = [
      await csvOf(submissions),
      await csvOf(submissions, '--feedback', folderOf()),
    ];
    assert.equal(readFileSync(withFeedback, 'utf8'), readFileSync(plain, 'utf8'));
    assert.equal(rowsOf(plain).get('stub').score, '0');
  });

  it('is not marked by a file that was never compiled', async () => {
    const withoutIt = solution('robot/plain', 'header == "INTERACTIVE_MAP" ? cin : file', 'file');
    const leftOver = {
      'old/try.cpp': '#include <iostream>\nint main() { int interactive; std::cin >> interactive; }',
    };
    const rows = rowsOf(await csvOf({ alone: withoutIt, beside: { ...withoutIt, ...leftOver } }));
    assert.deepEqual([rows.get('alone').score, rows.get('beside').score], ['100', '100']);
  });
});
