import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describeReport, testSolution } from '../../server/judge';
import { SOLUTIONS, solutionsOf } from './support/solutions';

describe("a solution in a beginner's habits", () => {
  for (const name of [...solutionsOf('rabbit'), ...solutionsOf('robot')]) {
    const isUnfinished = name.includes('unfinished');
    it(`${isUnfinished ? 'is told what to write next' : 'passes with full marks'}: ${name}`, async () => {
      const report = await testSolution({ folder: join(SOLUTIONS, name) });
      const text = describeReport(report);
      assert.equal(report.assignment, name.split('/')[0]);
      if (isUnfinished) assert.match(report.progress.next, /^(Open|Move|Write) /, text);
      else assert.deepEqual([report.verdict, report.marks.score], ['passed', 100], text);
    });
  }
});
