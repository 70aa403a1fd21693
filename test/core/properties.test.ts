import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { fixAll } from '../../server/core/fix-all';
import { fixesFor } from '../../server/core/fixes';
import { format } from '../../server/core/format';
import { analyse, transcriptOf } from '../../server/core/game';
import { difference } from '../../server/core/lines';
import { applyEdits } from '../../server/core/text';
import { transcriptText } from '../../server/core/transcript';
import { damagedFiles, junk, runs } from '../support/property';

const games = fc
  .tuple(fc.oneof({ arbitrary: damagedFiles, weight: 3 }, junk), fc.constantFrom('world', 'robot'))
  .map(([text, assumedKind]) => ({ text, assumedKind }));

function forAnyFile(quick: number, check) {
  return fc.assert(
    fc.property(games, ({ text, assumedKind }) => {
      const read = (source: string) => analyse(source, { assumedKind });
      check(read(text), read);
    }),
    runs(quick),
  );
}

const printed = (game) => transcriptText(transcriptOf(game, 'input.txt'));
const errors = (game) => game.problems.filter(({ severity }) => severity === 'error').length;

describe('for any file', function () {
  this.timeout(0);

  it('the parsers do not throw, and every span lies inside the file', () =>
    forAnyFile(3000, (game) => {
      for (const { start, end } of game.problems.flatMap((problem) => [problem, problem.cause ?? problem])) {
        assert.ok(start >= 0 && start <= end && end <= game.text.length);
      }
      assert.equal(game.replay === undefined, game.error !== undefined);
      assert.equal(/^ERROR: [^\n]*\n$/.test(printed(game)), game.error !== undefined);
    }));

  it('a guess removes its problem and adds no error, and most problems have a fix', async () => {
    const counts = { problems: 0, fixed: 0 };
    await forAnyFile(1000, (game, read) => {
      for (const problem of game.problems.slice(0, 5)) {
        const alike = ({ problems }) => problems.filter(({ code }) => code === problem.code).length;
        const fixes = fixesFor(game, problem, distance);
        counts.problems++;
        if (fixes.length > 0) counts.fixed++;
        for (const { edits, isEvident } of fixes) {
          const sorted = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
          assert.ok(
            sorted.every((edit, index) => index === 0 || sorted[index - 1].end <= edit.start),
            'edits overlap',
          );
          const fixed = read(applyEdits(game.text, edits));
          // An evident fix may uncover an error that was there all along.
          if (isEvident) assert.notEqual(fixed.text, game.text);
          else assert.ok(alike(fixed) < alike(game) && errors(fixed) <= errors(game));
        }
      }
    });
    assert.ok(counts.fixed > counts.problems / 2, JSON.stringify(counts));
  });

  it('one edit takes a file to its fixed or formatted form, and formatting is idempotent', () =>
    forAnyFile(2000, (game, read) => {
      const formatted = format(game);
      for (const text of [fixAll(game), formatted])
        assert.equal(applyEdits(game.text, difference(game.text, text)), text);
      assert.equal(format(read(formatted)), formatted);
      assert.equal(printed(read(formatted)), printed(game));
    }));
});
