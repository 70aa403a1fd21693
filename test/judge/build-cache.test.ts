import assert from 'node:assert/strict';
import { readdirSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Project } from '../../server/judge/cpp/build';
import { readSources } from '../../server/judge/cpp/sources';
import { listFiles } from '../../server/judge/folder';
import { on } from '../support/systems';
import { projectOf } from './support/projects';
import { folderOf, gridworld, solution } from './support/solutions';

const MAIN = '#include "code.h"\nint main(int, char* argv[]) { return CODE; }\n';
const LONG_AGO = new Date(2020, 0);

/** A program that exits with CODE, and a way to build it as it now stands. */
async function student(header: string, changes: Partial<Project> = {}) {
  const first = await projectOf('robot', { 'main.cpp': MAIN, 'code.h': header });
  const { folder, workspace } = first;
  const buildCache = changes.buildCache ?? folderOf();
  let compiles = 0;
  const run = workspace.run.bind(workspace);
  workspace.run = (job, limits) => ((compiles += Number(job.role === 'compile')), run(job, limits));

  async function test(compiler = {}) {
    compiles = 0;
    const sources = readSources(folder, listFiles(folder, true));
    const made = await build({ ...first, sources, buildCache, compiler: { ...first.compiler, ...compiler } });
    const isReused = compiles === 0;
    if (!('built' in made)) return { isReused, error: made.failure.errors[0].message };
    const job = { command: [made.built.executable], cwd: folder, env: first.compiler.env };
    const limits = { milliseconds: 60_000, stdoutBytes: 0 };
    const { code } = await run({ ...job, role: 'run', reads: [], writes: [] }, limits);
    return { isReused, code, ...(made.warnings?.length && { warnings: made.warnings.length }) };
  }
  return { test, buildCache, edit: (text: string) => writeFileSync(join(folder, 'code.h'), text), first };
}

describe('a build that is kept', () => {
  it('is used again, with its warnings, until a source changes', async () => {
    const warned = 'inline int twice(int a) { if (a = 1) return 2; return 0; }\n';
    const { test, edit } = await student(`${warned}#define CODE 1`);
    assert.deepEqual(await test(), { isReused: false, code: 1, warnings: 1 });
    assert.deepEqual(await test(), { isReused: true, code: 1, warnings: 1 });
    edit(`${warned}#define CODE 2`);
    assert.deepEqual(await test(), { isReused: false, code: 2, warnings: 1 });
  });

  it('is dropped when a header outside the folder appears, or changes and keeps its size and date', async () => {
    const outside = join(folderOf(), 'course notes.h');
    const write = (code: number) => {
      writeFileSync(outside, `#define CODE ${code}\n`);
      utimesSync(outside, LONG_AGO, LONG_AGO);
    };
    const { test } = await student(`#include "${outside.replaceAll('\\', '/')}"\n`);
    assert.match((await test()).error!, /course notes\.h/);
    write(1);
    assert.deepEqual(
      [await test(), await test()],
      [
        { isReused: false, code: 1 },
        { isReused: true, code: 1 },
      ],
    );
    write(2);
    assert.deepEqual(await test(), { isReused: false, code: 2 });
  });

  it("is dropped with the compiler's version, flags or search paths, and not kept where a flag names a library", async () => {
    const { test, first } = await student('#ifndef CODE\n#define CODE 1\n#endif\n');
    await test();
    assert.deepEqual(await test({ flags: ['-DCODE=2'] }), { isReused: false, code: 2 });
    const env = { ...first.compiler.env, CPATH: folderOf() };
    for (const compiler of [{ banner: 'a later one' }, { env }, { flags: ['-lm'] }, { flags: ['-lm'] }])
      assert.deepEqual(await test(compiler), { isReused: false, code: 1 });
    assert.deepEqual(await test(), { isReused: true, code: 1 });
  });

  it('costs only a compile where the cache is damaged or cannot be written', async () => {
    const { test, buildCache } = await student('#define CODE 1');
    await test();
    for (const name of readdirSync(buildCache)) truncateSync(join(buildCache, name), 5_000);
    assert.deepEqual(
      [await test(), await test()],
      [
        { isReused: false, code: 1 },
        { isReused: true, code: 1 },
      ],
    );
    const blocked = await student('#define CODE 1', {
      buildCache: join(folderOf({ file: '' }), 'file', 'builds'),
    });
    assert.deepEqual(await blocked.test(), { isReused: false, code: 1 });
  });

  on('Linux').it("still gives a crash its line, and is never a stranger's", async () => {
    const files = solution('robot/plain', 'moved++;', 'moved++; m_pBoard = nullptr;');
    const [folder, XDG_CACHE_HOME] = [folderOf(files), folderOf()];
    await gridworld(
      ['grade', folderOf({ 'ada/robot.cpp': files['robot.cpp'] }), '--csv', join(folderOf(), 'marks.csv')],
      { XDG_CACHE_HOME },
    );
    assert.deepEqual(readdirSync(XDG_CACHE_HOME), []);

    const test = async () =>
      JSON.parse((await gridworld(['test', folder, '--json'], { XDG_CACHE_HOME })).stdout).failures;
    const [first, second] = [await test(), await test()];
    assert.notDeepEqual(readdirSync(join(XDG_CACHE_HOME, 'gridworld', 'builds')), []);
    assert.ok(second[0].location.line > 1);
    assert.deepEqual(second, first);
  });
});
