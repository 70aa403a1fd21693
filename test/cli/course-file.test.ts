import assert from 'node:assert/strict';
import { contributes } from '../../package.json';
import { readCourseFile } from '../../server/files/course-file';
import { ASSIGNMENTS, courseOptions } from '../../server/judge';
import { folderPerTest } from '../support/folder';
import { gridworld } from './gridworld';

const FILE = '.vscode/settings.json';
/** It starts on the board only if the column comes first. */
const COLUMN_FIRST = 'MAP 1 3\n__G\nROBOT 2 0 EAST\nQUIT\n';

describe("the course's settings file", () => {
  const folder = folderPerTest();

  it('is found above the file, named once, and gives way to flags', () => {
    folder.write(
      `course/${FILE}`,
      '{ // Week 3\n "gridworld.rules.decided": { "robotPosition": "columnRow" }, }',
    );
    folder.write(`course/lab/${FILE}`, '{ "editor.tabSize": oops');
    for (const name of ['a', 'b']) folder.write(`course/lab/${name}.robot`, COLUMN_FIRST);

    const linted = gridworld(folder, ['lint', 'course/lab/a.robot', 'course/lab/b.robot']);
    assert.equal(linted.status, 0, linted.stdout);
    assert.match(linted.stderr, /^gridworld: using the settings in course.\.vscode.settings\.json\n$/);
    const statusOf = (...flags: string[]) =>
      gridworld(folder, ['run', 'course/lab/a.robot', ...flags]).status;
    assert.deepEqual(
      [statusOf(), statusOf('--robot-position', 'rowColumn'), statusOf('--no-settings')],
      [0, 1, 1],
    );
  });

  it('gives no compiler', () => {
    const path = folder.write(FILE, '{ "gridworld": { "test.compiler": "other", "stepLimit": 7 } }');
    assert.deepEqual(readCourseFile(path).configuration, { stepLimit: 7 });
  });

  it('stops the command at a wrong key or value, and says what is right', () => {
    const errors = {
      '"gridworld.rules.blockedActor": "stay"':
        /settings\.json: .*blockedActor must be "moves" or "stays", not "stay"/,
      '"gridworld.rules.decided": { "diagonal": "joined" }': /no setting .*diagonal: .* and diagonals/,
      '"gridworld.rubric.robot": { "play": -1 }': /robot\.play must be a number/,
      '"gridworld.rubric.rabbit": { "fox": 1 }': /no row "fox": its rows are loading, /,
      '"gridworld.stepLimit": 5 "a": 1': /settings\.json:1:28: .*comma expected/,
    };
    for (const [setting, error] of Object.entries(errors)) {
      folder.write(FILE, `{ ${setting} }`);
      const { status, stderr } = gridworld(folder, ['test']);
      assert.equal(status, 2);
      assert.match(stderr, error);
    }
  });

  it("takes each of the editor's settings, and its defaults change nothing", () => {
    const defaults = Object.entries(contributes.configuration.properties).map(([key, schema]) => [
      key,
      schema.default,
    ]);
    const { configuration } = readCourseFile(
      folder.write(FILE, JSON.stringify(Object.fromEntries(defaults))),
    );
    assert.deepEqual(courseOptions(configuration), courseOptions(undefined));
  });

  it("offers each rubric's rows for completion", () => {
    for (const { name, rubric } of ASSIGNMENTS) {
      const rows = rubric.map(({ id, title, points }) => [
        id,
        { type: 'number', minimum: 0, default: points, description: title },
      ]);
      assert.deepEqual(
        contributes.configuration.properties[`gridworld.rubric.${name}`].properties,
        Object.fromEntries(rows),
      );
    }
  });

  it('can hold both rubrics, since their rows differ', () => {
    const ids = ASSIGNMENTS.flatMap(({ rubric }) => rubric.map(({ id }) => id));
    assert.equal(new Set(ids).size, ids.length);
    const rubric = { rabbit: { foxes: 1 }, robot: { play: 2 }, exitScoresZero: false };
    assert.deepEqual(courseOptions({ rubric }, 'robot').weights, {
      points: { play: 2 },
      exitScoresZero: false,
    });
  });
});
