import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Student } from '../../server/judge/course/download/handed-in';
import { fillGradebook } from '../../server/judge/course/gradebook/fill';
import { readGradebook } from '../../server/judge/course/gradebook/read';
import type { Result } from '../../server/judge/course/result';
import { folderOf } from './support/solutions';

const resultOf = (student: Student, share: number, more: Partial<Result> = {}) =>
  ({
    name: student.name,
    students: [student],
    status: 'failed',
    score: share * 100,
    share,
    extraShare: 0,
    ...more,
  }) as Result;

/** In Latin-1, as an older spreadsheet saves it. */
function fill(text: string, results: Result[], choice = {}, replaces = false) {
  const path = join(folderOf(), 'export.csv');
  writeFileSync(path, text, 'latin1');
  const filling = fillGradebook(readGradebook(path, 'robot', choice), results, () => replaces);
  return { ...filling.lists, text: readFileSync(filling.path, 'latin1') };
}

describe('a gradebook', () => {
  const canvas = (a: string, b: string, c: string) =>
    `Student;ID;Section;Lab 1 (1);Lab 2 (2)\nPoints Possible;;;5,00;15,00\nA;1;É;"x""y";${a}\nB;2;É;;${b}\nC;3;É;;${c}`;
  const three = [1, 2, 3].map((id) =>
    resultOf({ name: 'x', canvasId: String(id) }, 0.5, { extraShare: id === 1 ? 0.6 : 0 }),
  );

  it('keeps its encoding, its separators and the marks that it has', () => {
    const { text, taken } = fill(canvas('""', '3,00', 'EX'), three, { column: 'lab 2' });
    assert.equal(text, canvas('16,5', '3,00', 'EX'));
    assert.deepEqual(taken, ['B has 3,00, and earns 7.5', 'C has EX, and earns 7.5']);
    assert.equal(
      fill(canvas('', '3,00', 'EX'), three, { column: 'lab 2' }, true).text,
      canvas('16,5', '7,5', 'EX'),
    );
  });

  it('is refused where its column or its kind is not certain', () => {
    assert.throws(
      () => fill(canvas('', '', ''), []),
      /choose with --column. It has "Lab 1 \(1\)" and "Lab 2 \(2\)"/,
    );
    assert.throws(() => fill('name,score\n', []), /not a gradebook/);
  });

  it("gives a Moodle group's mark to its members, up to the maximum", () => {
    const worksheet = (mark: string) =>
      `Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,A,Two,${mark},10\nParticipant 2,B,One,,10\nParticipant 3,C,Two,${mark},10\n`;
    const { text, capped } = fill(worksheet(''), [
      resultOf({ name: 'Two', moodleId: '2' }, 1, { extraShare: 0.2 }),
    ]);
    assert.deepEqual([text, capped], [worksheet('10'), ['A', 'C']]);
  });

  it('goes by a name or a login only where that is certain, and waits for a person where it must', () => {
    const rows = (a: string, c: string) =>
      'First name,Last name,Email address,Assignment: Robot (Real),Assignment: Robot (Letter),Course total (Real)\n' +
      `Student,A,a@example.edu,${a},-,-\nStudent,B,b1@example.edu,-,-,-\nStudent,B,b2@example.edu,-,-,-\n` +
      `Student,C,c@example.edu,${c},-,-\nStudent,D,d@example.edu,-,-,-\nStudent,E,e@example.edu,-,-,-\n`;
    const results = [
      ...['A', 'B', 'D'].map((letter) => resultOf({ name: `Student ${letter}`, moodleId: '9' }, 0.5)),
      ...['c', 'd'].map((name) => resultOf({ name, ids: [name] }, 0.25)),
      resultOf({ name: 'Student E' }, 0, { status: 'needs-review' }),
    ];
    const { text, unmatched, shared, undecided } = fill(rows('-', '-'), results, { points: 40 });
    assert.equal(text, rows('20', '10'));
    assert.deepEqual([unmatched, shared, undecided], [['Student B'], ['Student D'], ['Student E']]);
  });
});
