import assert from 'node:assert/strict';
import { assignmentNamed, describeReport } from '../../server/judge';
import { RABBIT_MISTAKES } from '../solutions/rabbit/mistakes';
import { ROBOT_MISTAKES } from '../solutions/robot/mistakes';
import { solution } from './support/solutions';
import { compileTogether, testForking } from './support/together';

for (const [assignment, mistakes] of [
  ['rabbit', RABBIT_MISTAKES],
  ['robot', ROBOT_MISTAKES],
] as const) {
  describe(`a mistake planted in a ${assignment} solution`, () => {
    const planted = Object.entries(mistakes).flatMap(([name, styles]) =>
      Object.entries(styles).map(([style, substitutions]) => ({ name, style, substitutions })),
    );
    let commands: string[];

    before(async () => {
      const solutions = planted.map(({ style, substitutions }) =>
        solution(`${assignment}/${style}`, ...substitutions),
      );
      commands = await compileTogether(assignment, solutions);
    });

    it('is planted for every mistake that the judge knows', () => {
      assert.deepEqual(
        assignmentNamed(assignment)
          .knownMistakes.map(({ id }) => id)
          .filter((id) => !(id in mistakes)),
        [],
      );
    });

    planted.forEach(({ name, style }, index) => {
      it(`is named, once and alone: ${name}, ${style} style`, async () => {
        const report = await testForking(assignment, commands[index]);
        const named = report.failures.map((failure) => failure.mistakes.map(({ id }) => id));
        assert.deepEqual(named, [[name.split(':')[0]]], describeReport(report));

        const { input, stdin } = report.failures[0];
        const robotPosition = report.notes.some(({ id }) => id === 'reading-columnRow')
          ? 'columnRow'
          : 'rowColumn';
        const blockedActor = report.notes.some(({ id }) => id === 'reading-stays') ? 'stays' : 'moves';
        assert.equal(
          assignmentNamed(assignment).unfairness({
            name,
            input,
            stdin,
            readings: { robotPosition, blockedActor },
          }),
          undefined,
        );
      });
    });
  });
}
