import assert from 'node:assert/strict';
import { scoreOf } from '../../server/judge/course/score';

const RESULTS = {
  P: { status: 'passed' },
  L: { status: 'failed', kind: 'logic' },
  C: { status: 'failed', kind: 'crash' },
  H: { status: 'failed', kind: 'hang' },
  F: { status: 'failed', kind: 'format' },
  U: { status: 'failed', kind: 'format', isUnrecognised: true },
  N: { status: 'note' },
};

/** Each category has a letter for each of its cases. `calling` runs without a file, and `a+b` counts toward both. */
function suiteOf(table: Record<string, string>) {
  const rows = Object.entries(table).flatMap(([category, letters]) =>
    [...letters].map((letter, index) => ({ name: `${category}/${index}`, category, letter })),
  );
  return {
    cases: rows.map(({ name, category }) => ({
      name,
      categories: category.split('+'),
      input: '',
      omitsArgument: category === 'calling',
    })),
    results: rows.map(({ name, letter }) => ({ name, milliseconds: 0, ...RESULTS[letter] })),
  };
}

describe('a score', () => {
  for (const [what, table, total, shares] of [
    ['every case passes', { errors: 'PP', moving: 'PPP' }, 100, [1, 1, 1]],
    ['every case fails', { errors: 'LC', moving: 'HLL' }, 0, [0, 0, 0]],
    ['a small category fails', { errors: 'PPPPPPPP', moving: 'L' }, 67, [1, 0, 1]],
    ['a large category fails', { errors: 'LLLLLLLL', moving: 'P' }, 67, [0, 1, 1]],
    ['half of one category fails', { errors: 'PP', moving: 'PPLH' }, 83, [1, 0.5, 1]],
    ['every game is right in other words', { errors: 'FF', moving: 'FF' }, 67, [1, 1, 0]],
    ['one case is misworded and one is wrong', { errors: 'PF', moving: 'PPL' }, 81, [1, 2 / 3, 0.75]],
    [
      'the games are right and the errors are in its own words',
      { errors: 'UU', moving: 'PP' },
      83,
      [1, 1, 0.5],
    ],
    ['it writes the same few words whatever the input', { errors: 'UU', moving: 'LL' }, 0, [0, 0, 0]],
    [
      'only the errors are written, with a slip in their words',
      { errors: 'FF', moving: 'LL' },
      33,
      [1, 0, 0],
    ],
    ['it only survives without a file', { calling: 'P', moving: 'LL' }, 0, [0, 0, 0]],
    ['it only crashes without a file', { calling: 'C', moving: 'PP' }, 67, [0, 1, 1]],
    ['the extra credit is not attempted', { moving: 'PP', interactive: 'NN' }, 100, [1, 1]],
    ['a case of two categories fails', { 'ties+moving': 'L', moving: 'P' }, 50, [0, 0.5, 1]],
    ['one case in a thousand fails', { moving: `L${'P'.repeat(999)}` }, 99, [0.999, 1]],
  ] as const) {
    it(`is ${total} where ${what}`, () => {
      const { cases, results } = suiteOf(table);
      const score = scoreOf(cases, results);
      assert.deepEqual([score.total, [...score.byCategory.values()]], [total, shares]);
      assert.deepEqual(scoreOf(cases, results.toReversed()), score);
    });
  }

  it('is 0 where nothing was run', () => assert.equal(scoreOf(suiteOf({ moving: 'PP' }).cases).total, 0));
});
