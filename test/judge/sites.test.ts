import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RABBIT_CASES, ROBOT_CASES, rowsOf, zipOf } from './support/classes';
import { type Files, folderOf, gridworld, solution, under } from './support/solutions';

const RIGHT = solution('rabbit/plain');
const CANVAS_HEADER =
  '\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (51),Rabbit lab (52),Current Score\r\n' +
  ',,,,,,Manual Posting,\r\n' +
  '    Points Possible,,,,,10.00,20.00,(read only)\r\n';

function courseOf(files: Files) {
  const folder = folderOf({ ...under('cases', { ...RABBIT_CASES, ...ROBOT_CASES }), ...files });
  const path = (name: string) => join(folder, name);
  const flags = Object.entries({
    csv: 'marks.csv',
    cases: 'cases',
    feedback: 'pages',
    gradebook: 'export.csv',
  });
  return {
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    grade: (download: string, ...more: string[]) =>
      gridworld([
        ...['grade', path(download), ...flags.flatMap(([flag, name]) => [`--${flag}`, path(name)]), ...more],
        ...(process.platform === 'linux' ? [] : ['--no-sandbox']),
      ]),
  };
}

describe("from a site's download to its gradebook", () => {
  describe('Canvas', () => {
    const gradebook = (a: string, b: string, c: string, d: string) =>
      `${CANVAS_HEADER}"A, Student",101,001,student-a,One,9.00,${a},90.00\r\n"B, Student",102,002,student-b,One,=1+1,${b},\r\n` +
      `"C, Student",103,003,student-c,"One",,${c},\r\n"D, Student",104,004,student-d,One,EX,${d},\r\n`;
    const faulty = solution(
      'rabbit/plain',
      'distance < best',
      'distance <= best',
      'ifstream in(input);',
      'int* spare = 0;\nifstream in(input);',
    );
    const course = courseOf({
      '.vscode/settings.json':
        '{ "gridworld.rubric.rabbit": { "loading": 125 }, "gridworld.test.compiler": "absent" }',
      'export.csv': gradebook('', '', '', '0.00'),
      'pages/studenta_101.html': 'By hand',
      'submissions.zip': zipOf({
        'studenta_LATE_101_901_rabbit-1.cpp': RIGHT['rabbit.cpp'],
        'studenta_LATE_101_902_rabbit-2.h': RIGHT['rabbit.h'],
        'studentb_102_903_lab.zip': zipOf({
          'rabbit.cpp': '#include <string>\nvoid rabbit(std::string, std::string) {}',
          '.vscode/settings.json': '{ "gridworld.rubric.rabbit": { "requirements": 0 } }',
          ...under('mine', faulty),
        }),
        'studentc_103_904_lab.rar': 'Rar!',
        'studente_105_text.html': 'Coming soon',
      }),
      'studentd_LATE_104_905_lab.zip': zipOf(RIGHT),
    });
    let first: Awaited<ReturnType<typeof gridworld>>;
    let markOfB: string;
    before(async () => {
      first = await course.grade('submissions.zip');
      markOfB = String(
        Number((Number(rowsOf(course.path('marks.csv')).get('studentb_102').total) / 10).toFixed(2)),
      );
    });

    it("marks by the course's settings, and counts the best copy", () => {
      const [a, b, c, e] = rowsOf(course.path('marks.csv')).values();
      assert.match(first.stderr, /using the settings in .*settings\.json/);
      assert.deepEqual(
        [a.name, a.score, a.loading, a.total, a.details],
        ['studenta_101', '100', '125', '200', 'Late.'],
      );
      assert.match(
        b.details,
        /^2 copies .* the best counts: mine\/rabbit\.cpp \(\d\d\), not rabbit\.cpp \(0\)/,
      );
      assert.ok(Number(b.requirements) > 0 && Number(b.requirements) < 20);
      assert.deepEqual([c.status, c.score, e.status, first.code], ['not-tested', '', 'no-solution', 2]);
    });

    it('changes only the cells of the marks, and lists who got none', () => {
      assert.equal(course.read('export.filled.csv'), gradebook('20', markOfB, '', '0.00'));
      assert.match(
        first.stdout,
        /match no row.*\n {2}studente_105\n[^]*no submission:\n {2}D, Student\n[^]*type a score.*\n {2}C, Student\n/,
      );
    });

    it('leads each lost point to its case or its line', () => {
      const page = course.read('pages/studentb_102.html');
      const losses = page.slice(0, page.indexOf('</table>')).match(/<li>[^]*?<\/li>/g);
      for (const loss of losses) {
        const target = /href="#(.*?)"/.exec(loss)?.[1];
        assert.ok(
          target ? page.includes(`id="${target}"`) : /mine\/rabbit\.cpp:\d+.*int\* spare/.test(loss),
          loss,
        );
      }
      assert.match(page, /Step 2 differs[^\n]*See failure 1[^]*>broken<\/td><td>No pointers/);
    });

    it('shows the class, and leaves a page that it did not write', () => {
      assert.equal(course.read('pages/studenta_101.html'), 'By hand');
      assert.match(
        course.read('pages/index.html'),
        /For a person[^]*studentc_103[^]*spread of scores[^]*ties-last-wins[^]*href="\.\/studenta_101\.2\.html"/,
      );
    });

    it('adds a late student, and keeps what the instructor has typed', async () => {
      const typed = course
        .read('marks.csv')
        .replace('review', 'review,comment')
        .replace('studentc_103,,', 'studentc_103,50,');
      writeFileSync(course.path('marks.csv'), typed.replace(/^studentb.*/m, '$&,Seen'));
      appendFileSync(course.path('pages/index.html'), 'A comment');
      const { code, stderr } = await course.grade('studentd_LATE_104_905_lab.zip', '--only', 'studentd');
      assert.equal(code, 0, stderr);
      assert.match(stderr, /keeping 4 earlier results, and grading 1/);
      assert.equal(course.read('export.filled.csv'), gradebook('20', markOfB, '10', '20'));
      assert.equal(rowsOf(course.path('marks.csv')).get('studentb_102').comment, 'Seen');
      assert.match(course.read('pages/index.html'), /A comment$/);
      assert.match(
        (await course.grade('submissions.zip', '--resume')).stderr,
        /keeping 5 earlier results, and grading 0/,
      );
    });

    it('does not mix marks that were made with other settings', async () => {
      const before = course.read('marks.csv');
      const { code, stderr } = await course.grade('submissions.zip', '--resume', '--no-settings');
      assert.deepEqual([code, course.read('marks.csv')], [2, before]);
      assert.match(stderr, /other cases or settings/);
    });
  });

  it('Moodle', async () => {
    const worksheet = (a: string, b: string) =>
      '\uFEFFIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\n' +
      `"Participant 11","Student A",Submitted,${a},50.00,-,"Two\nlines"\n"Participant 12","Student A",Submitted,${b},50.00,-,\n`;
    const course = courseOf({
      'export.csv': worksheet('', ''),
      ...under('download/CS1-Robot-7', {
        'Student A_11_assignsubmission_file_/lab.zip': zipOf(under('lab', solution('robot/other'))),
        'Student A_11_assignsubmission_onlinetext_/onlinetext.html': 'Attached',
        'Student A_12_assignsubmission_file/main.cpp': 'class RobotGame {',
      }),
    });
    const { code, stderr } = await course.grade('download');
    assert.equal(code, 0, stderr);
    assert.deepEqual([...rowsOf(course.path('marks.csv')).keys()], ['Student A_11', 'Student A_12']);
    assert.equal(course.read('export.filled.csv'), worksheet('50', '0'));
  });

  it('Gradescope', async () => {
    const gradebook = (mark: string) =>
      `${CANVAS_HEADER}"A, Student",101,001,student-a,One,,${mark},\r\n"B, Student",102,002,b@example.edu,One,,${mark},\r\n`;
    const metadata = `---
submission_7:
  :submitters:
  - :name: First of a pair
    :sid: '001'
    :email: a@example.edu
  - :name: Second of a pair
    :sid:
    :email: b@example.edu
  :created_at: &1 2026-10-01 12:00:00.000000000 Z
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    at: *1
`;
    const course = courseOf({
      'export.csv': gradebook(''),
      'submissions.zip': zipOf(
        under('assignment_5_export', {
          'submission_metadata.yml': metadata,
          ...under('submission_7', RIGHT),
        }),
      ),
    });
    const { code, stderr } = await course.grade('submissions.zip');
    assert.equal(code, 0, stderr);
    assert.equal(course.read('export.filled.csv'), gradebook('20'));
  });
});
