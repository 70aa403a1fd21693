import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignmentNamed } from '../../server/judge';
import { copiesIn } from '../../server/judge/course/copies';
import { gather } from '../../server/judge/course/download/gather';
import { readDownload } from '../../server/judge/course/download/layout';
import { unpack } from '../../server/judge/course/download/unpack';
import { readSources } from '../../server/judge/cpp/sources';
import { on } from '../support/systems';
import { zipOf } from './support/classes';
import { type Files, folderOf, solution, under } from './support/solutions';

async function unpackAll(download: string) {
  const { submissions } = await readDownload(download, []);
  return Object.fromEntries(
    submissions.map((submission) => [submission.name, unpack(submission, folderOf())]),
  );
}

async function filesByName(files: Files) {
  const all = Object.entries(await unpackAll(folderOf(files)));
  return Object.fromEntries(all.map(([name, unpacked]) => [name, unpacked.files.toSorted().join(' ')]));
}

describe('a download', () => {
  it("gives Canvas's files their own names again", async () => {
    const files = {
      'student_a_LATE_1_10_main-1-1.cpp': '#include "part-2.h"',
      'student_a_LATE_1_11_part-2-1.h': '',
      'student_a_LATE_1_12_lab_2_3_notes.h': '',
      'LATE_anon_aB3dE_13_rabbit.cpp': '',
      'LATE_anon_aB3dE_14_rabbit-1.cpp': '',
    };
    const expected = {
      student_a_1: 'lab_2_3_notes.h main.cpp part-2.h',
      anon_aB3dE: 'rabbit-1.cpp rabbit.cpp',
    };
    assert.deepEqual(await filesByName(files), expected);
    assert.deepEqual(await filesByName({ ...files, 'submissions.zip': zipOf(files) }), expected);
  });

  it("takes Moodle's files without folders, and several sections' downloads", async () => {
    const names = await filesByName({
      'one.zip': zipOf({
        'Student A_1_assignsubmission_file_a.cpp': '',
        'Student A_1_assignsubmission_file_a.h': '',
      }),
      'two/Student B_2_assignsubmission_file/src/b.cpp': '',
    });
    assert.deepEqual(names, { 'Student A_1': 'a.cpp a.h', 'Student B_2': 'src/b.cpp' });
  });

  it('tells a wrapper around a class from the only student, and plain zips from Canvas', async () => {
    const namesIn = async (...paths: string[]) =>
      Object.keys(await filesByName(Object.fromEntries(paths.map((path) => [path, zipOf({})]))));
    assert.deepEqual(await namesIn('week/all/student-a/a.cpp', 'week/all/student-b.zip'), [
      'student-a',
      'student-b',
    ]);
    assert.deepEqual(await namesIn('student-a/src/a.cpp', 'student-a/include/a.h'), ['student-a']);
    assert.deepEqual(await namesIn('lab_2026_1_a.zip', 'lab_2026_1_b.zip'), ['lab_2026_1_a', 'lab_2026_1_b']);
  });

  it('unpacks nothing outside its folder', async () => {
    const zip = zipOf({ '../../up.cpp': '', '/root.cpp': '', 'C:\\lab\\drive.cpp': '', 'run.sh': '' });
    const { submissions } = await readDownload(folderOf({ 'student-a.zip': zip }), []);
    const outer = folderOf();
    const { files } = unpack(submissions[0], join(outer, 'inner'));
    assert.deepEqual(files, ['root.cpp', 'up.cpp', 'C_/lab/drive.cpp']);
    assert.deepEqual([readdirSync(outer), readdirSync(join(outer, 'inner'))], [['inner'], ['submission']]);
  });

  it('says what is over a limit or damaged, and takes the rest', async () => {
    const nested = ['c', 'b', 'a'].reduce(
      (inner, name) => zipOf({ [`${name}.zip`]: inner }),
      zipOf({ 'x.cpp': '' }),
    );
    const { a, b, c } = await unpackAll(
      folderOf({
        'a.zip': zipOf({
          'huge.cpp': ' '.repeat(2 ** 21),
          'fine.cpp': '',
          [`${'d/'.repeat(40)}deep.cpp`]: '',
        }),
        'b.zip': nested,
        'c.zip': 'PK, and no more',
      }),
    );
    assert.deepEqual(a.files, ['fine.cpp']);
    assert.match(a.unread.join(), /huge\.cpp \(it is larger than 1 MB.*more than 32 folders deep/);
    assert.match(b.unread.join(), /inside 3 other zips/);
    assert.match(c.unread.join(), /c\.zip \(the zip is damaged/);
  });

  it('names C++ that an editor has saved as a document', async () => {
    const { a_1, b_2 } = await unpackAll(
      folderOf({
        'a_1_10_robot.cpp-1.txt': '',
        'b_2_11_lab.zip': zipOf({ 'Robot.h.RTF': '', 'robot.cpp': '', 'robot.cpp.o': '', 'input.txt': '' }),
      }),
    );
    assert.match(a_1.unread.join(), /^robot\.cpp-1\.txt \([^(]* without the \.txt[^(]*$/);
    assert.match(b_2.unread.join(), /^Robot\.h\.RTF \([^(]* without the \.RTF[^(]*$/);
  });

  it('is read past a virtual environment, a deep folder and a closed one', async () => {
    const deep = `${'d/'.repeat(12)}a.cpp`;
    assert.deepEqual(await filesByName(under('a', { 'env/pyvenv.cfg': '', 'env/x.h': '', [deep]: '' })), {
      a: deep,
    });
    const closed = { name: 'closed', list: () => assert.fail('permission denied') };
    const { files, unread } = gather([closed, { name: 'a.cpp', read: () => new Uint8Array() }]);
    assert.deepEqual([files.length, unread], [1, ['closed (permission denied)']]);
  });

  on('Linux').it('is read where a name is not UTF-8, and through a link that stays inside', async () => {
    const download = folderOf({ 'b/code.txt': 'linked' });
    const folder = Buffer.concat([Buffer.from(download), Buffer.from('/\xE9l\xE8ve-a', 'latin1')]);
    mkdirSync(folder);
    writeFileSync(Buffer.concat([folder, Buffer.from('/li\xE8vre.cpp', 'latin1')]), '');
    symlinkSync('code.txt', join(download, 'b/b.cpp'));
    const all = await unpackAll(download);
    assert.deepEqual(all['élève-a'].files, ['lièvre.cpp']);
    assert.equal(readFileSync(join(all.b.folder, 'b.cpp'), 'utf8'), 'linked');
  });

  it('has as many copies of a program as differ', () => {
    const count = (files: Files) =>
      copiesIn(assignmentNamed('robot'), readSources(folderOf(files), Object.keys(files))).length;
    const [right, other] = [solution('robot/other'), solution('robot/other', '#include', '#include ')];
    assert.equal(count({ ...right, ...under('backup', right) }), 1);
    assert.equal(count({ ...right, 'RobotGame (1).cpp': `${right['RobotGame.cpp']}\n` }), 2);
    assert.equal(
      count({ ...under('one', right), ...under('two', other), ...under('three', solution('robot/plain')) }),
      3,
    );
  });
});
