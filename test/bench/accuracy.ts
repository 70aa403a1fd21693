// Runs the judge on every kept solution and on each wrong variant of it, and counts what it gets right.
import { join } from 'node:path';
import { testSolution } from '../../server/judge';
import { folderOf, SOLUTIONS, solutionsOf, wrongSolutions } from '../judge/support/solutions';

async function main() {
  const counts = { correct: 0, passed: 0, wrong: 0, caught: 0, explained: 0 };
  for (const assignment of ['rabbit', 'robot']) {
    for (const name of solutionsOf(assignment).filter((each) => !each.includes('unfinished'))) {
      const { verdict } = await testSolution({ folder: join(SOLUTIONS, name) });
      counts.correct++;
      if (verdict === 'passed') counts.passed++;
      else console.log(`FAILED ${name}`);
    }
    for (const { base, mistake, files } of wrongSolutions(assignment)) {
      const { verdict, failures } = await testSolution({ folder: folderOf(files) });
      const said = failures.flatMap(({ mistakes, location }) => [
        ...mistakes.map(({ id }) => id),
        ...(location ? [`line ${location.line}`] : []),
      ]);
      counts.wrong++;
      if (verdict !== 'passed') counts.caught++;
      if (said.length > 0) counts.explained++;
      // Whether a name is the right one is for a reader to judge.
      console.log(
        `${assignment}/${base}: ${mistake}\n  ${verdict}: ${said.join(', ') || 'no name and no line'}`,
      );
    }
  }
  console.table(counts);
}

void main();
