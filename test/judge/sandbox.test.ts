import assert from 'node:assert/strict';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { locateProgram } from '../../server/judge/process/locate';
import { on } from '../support/systems';
import { RABBIT_CASES, rowsOf } from './support/classes';
import { type Files, folderOf, gridworld, solution, under } from './support/solutions';

const HEADERS = ['cstdio', 'sched.h', 'unistd.h'].map((name) => `#include <${name}>\n`).join('');

/** A right solution, called by this code. */
function calling(code: string): Files {
  const files = solution('rabbit/plain');
  const renamed = files['rabbit.cpp'].replace('void rabbit(', 'void play(');
  return {
    ...files,
    'rabbit.cpp': `${HEADERS}${renamed}\nvoid rabbit(string input, string output) { ${code} }\n`,
  };
}

on('Linux').describe('the sandbox', () => {
  // The sandbox's user must be able to reach it.
  const tools = mkdtempSync('/tmp/gridworld-tools-');
  after(() => rmSync(tools, { recursive: true }));

  async function grade(submissions: Record<string, Files>, flags: string[], bwrap?: string) {
    const folder = folderOf(
      Object.assign({}, ...Object.entries(submissions).map(([name, files]) => under(name, files))),
    );
    const csv = join(folderOf(), 'marks.csv');
    chmodSync(tools, 0o755);
    writeFileSync(join(tools, 'bwrap'), `#!/bin/sh\n${bwrap}\n`, { mode: 0o755 });
    const env = bwrap ? { PATH: `${tools}:${process.env.PATH}` } : {};
    return {
      csv,
      ...(await gridworld(['grade', folder, '--csv', csv, '--cases', folderOf(RABBIT_CASES), ...flags], env)),
    };
  }

  it('gives the rows that a run outside it gives', async () => {
    const submissions = {
      renames: calling('play(input, "draft"); remove(output.c_str()); rename("draft", output.c_str());'),
      overruns: calling(
        'play(input, "draft"); rename("draft", output.c_str()); int cells[2] = {}; cells[input.size() % 2 + 2] = 1;',
      ),
      'never-creates': calling('play(input, "draft"); fstream(output) << ifstream("draft").rdbuf();'),
    };
    const [inside, outside] = [await grade(submissions, []), await grade(submissions, ['--no-sandbox'])];
    const rows = rowsOf(inside.csv);
    assert.deepEqual(rows, rowsOf(outside.csv));
    assert.deepEqual([rows.get('renames').score, rows.get('never-creates').score], ['100', '0']);
    assert.match(rows.get('overruns').details, /Memory error/);
  });

  it("keeps its limits with a bubblewrap that lacks the options that Ubuntu 22.04's lacks", async () => {
    const older = `[ "$1" = --help ] && exit
      for word; do case $word in --size | --disable-userns) echo "bwrap: Unknown option $word" >&2; exit 1; esac; done
      exec ${locateProgram('bwrap')} "$@"`;
    const probes = calling(`
      int files = 0;
      while (files < 40 && ofstream("/tmp/" + to_string(files)) << string(1 << 20, 'x') << flush) files++;
      if (files == 0 || files == 40 || getuid() == 0 || unshare(CLONE_NEWUSER) == 0 || ofstream("/planted")) abort();
      for (; files >= 0; files--) remove(("/tmp/" + to_string(files)).c_str());
      play(input, output);`);
    const { csv, stderr } = await grade({ probes }, [], older);
    assert.deepEqual([stderr, rowsOf(csv).get('probes').score], ['', '100']);
  });

  it("gives the step that lifts Ubuntu 24.04's restriction", async () => {
    const refused =
      '[ "$1" = --help ] && exec echo --disable-userns; echo "bwrap: setting up uid map: Permission denied" >&2; exit 1';
    const { code, stderr } = await grade({ a: solution('rabbit/plain') }, [], refused);
    assert.equal(code, 2);
    assert.match(stderr, /profile bwrap \S+bwrap .*userns.*sudo tee[^]*apparmor_parser[^]*--no-sandbox/);
  });
});
