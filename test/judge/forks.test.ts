import assert from 'node:assert/strict';
import { build } from '../../server/judge/cpp/build';
import { findCompiler } from '../../server/judge/cpp/compiler';
import type { Enclosure, Workspace } from '../../server/judge/process/workspace';
import { runForked } from '../../server/judge/run/forks';
import { builtProgram } from '../../server/judge/run/program';
import { openSandbox } from '../../server/judge/run/sandbox';
import { runAlone, type Start } from '../../server/judge/run/start';
import { on } from '../support/systems';
import { projectOf } from './support/projects';

/** It does what the first word of its input file says. */
const PROGRAM = String.raw`#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <string>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
using namespace std;
int calls = 0;
int main(int, char* argv[]) {
  string act, typed;
  ifstream in(argv[1]);
  in >> act;
  cout << ++calls << (ifstream("left") ? " finds a file" : "") << (ifstream("out") ? " finds an output" : "") << endl;
  ofstream("left") << 1;
  if (act == "copies") ofstream("out") << in.rdbuf();
  if (act == "echoes") while (getline(cin, typed)) cerr << typed << '!';
  if (act == "links" && symlink(argv[1], "out")) return 9;
  if (act == "nests") mkdir("folder", 0777);
  if (act == "aborts") abort();
  if (act == "floods") for (;;) cout << string(1000, 'x');
  if (act == "lingers" && fork() == 0) for (;;) pause();
  if (act == "hoards" && fork() == 0) {
    for (int file = 0; file < 99; file++) close(file);
    memset(mmap(0, 1 << 27, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0), 1, 1 << 27);
    for (;;) pause();
  }
  return act.size();
}
`;

function forksAsItStarts(enclosureOf: () => Promise<Enclosure | undefined>) {
  let workspace: Workspace;
  let startFor: (input: string, milliseconds?: number) => Start;
  before(async () => {
    const project = await projectOf('robot', { 'main.cpp': PROGRAM }, { enclosure: await enclosureOf() });
    const made = await build(project);
    assert.ok('built' in made);
    const {
      command: [executable],
      env,
      variables,
      isSanitized,
    } = builtProgram(project, made.built);
    workspace = project.workspace;
    startFor = (input, milliseconds = 60_000) => ({
      job: { command: [executable, 'in'], env, variables, isSanitized, reads: [executable] },
      limits: { milliseconds },
      files: new Map([['in', input]]),
      stdin: 'första\nsecond',
      outputName: 'out',
      outputBytes: 2 ** 20,
    });
  });

  it('does what a process of its own does, whatever ran before it', async () => {
    for (const input of [`copies ${'é'.repeat(200_000)}`, 'echoes', '', 'copies again']) {
      const start = startFor(input);
      const alone = await runAlone(start, workspace, workspace.makeFolder(start.files));
      assert.deepEqual(
        { ...(await runForked(start, workspace)), milliseconds: 0 },
        { ...alone, milliseconds: 0 },
      );
      assert.equal(alone.stdout, '1\n');
    }
  });

  it('hands back no file that a link leads to', async () =>
    assert.equal((await runForked(startFor('links'), workspace))?.written?.length, 0));

  it('leaves a crash, a flood and a child that stays to a process of its own', async () => {
    for (const start of [startFor('aborts'), startFor('floods'), startFor('lingers', 500)])
      assert.equal(await runForked(start, workspace), undefined);
    assert.equal((await runForked(startFor('echoes'), workspace))?.stderr, 'första!second!');
  });

  it('is ended for the memory of a child that hides from it, however short its own runs are', async () => {
    const limits = { milliseconds: 60_000, memoryBytes: 2 ** 26 };
    let answer = await runForked({ ...startFor('hoards'), limits }, workspace);
    for (let run = 0; answer && run < 10_000; run++)
      answer = await runForked({ ...startFor('echoes'), limits }, workspace);
    assert.equal(answer, undefined);
  });

  it('is not given a folder that could not be emptied', async () => {
    assert.equal((await runForked(startFor('nests'), workspace))?.code, 5);
    assert.equal(await runForked(startFor('echoes'), workspace), undefined);
    assert.equal((await runForked(startFor('echoes'), workspace))?.stdout, '1\n');
  });
}

on('Linux or macOS').describe('a forked run', () => {
  forksAsItStarts(async () => undefined);
});

on('Linux').describe('a forked run in the sandbox', () => {
  forksAsItStarts(async () => openSandbox((await findCompiler()).path));
});
