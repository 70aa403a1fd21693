import assert from 'node:assert/strict';
import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { fixAll, fixesFor } from '../../server/core/fixes';
import { format } from '../../server/core/format';
import { analyse, loadedBoard, transcriptOf } from '../../server/core/game';
import { difference } from '../../server/core/lines';
import { applyEdits } from '../../server/core/text';
import { transcriptText } from '../../server/core/transcript';
import { damagedFiles, junk, runs } from '../support/property';

const games = fc
  .tuple(fc.oneof({ arbitrary: damagedFiles, weight: 3 }, junk), fc.constantFrom('world', 'robot'))
  .map(([text, assumedKind]) => ({ text, assumedKind }));

function forAnyFile(quick: number, check) {
  fc.assert(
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
      assert.ok(loadedBoard(game) || game.error);
    }));

  it('a fix removes its problem and adds no error', () =>
    forAnyFile(1000, (game, read) => {
      for (const problem of game.problems.slice(0, 5)) {
        const alike = ({ problems }) => problems.filter(({ code }) => code === problem.code).length;
        for (const { edits } of fixesFor(game, problem, distance)) {
          const sorted = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
          assert.ok(
            sorted.every((edit, index) => index === 0 || sorted[index - 1].end <= edit.start),
            'edits overlap',
          );
          const fixed = read(applyEdits(game.text, edits));
          assert.ok(alike(fixed) < alike(game));
          assert.ok(errors(fixed) <= errors(game));
        }
      }
    }));

  it('Fix all adds no error', () =>
    forAnyFile(1000, (game, read) => {
      const fixed = fixAll(game, distance);
      assert.ok(errors(read(fixed)) <= errors(game));
      assert.equal(applyEdits(game.text, difference(game.text, fixed)), fixed);
    }));

  it('formatting is idempotent, keeps the game, and drops no word', () =>
    forAnyFile(3000, (game, read) => {
      const formatted = read(format(game));
      assert.equal(format(formatted), formatted.text);
      assert.equal(printed(formatted), printed(game));
      const letters = (text) =>
        [
          ...text
            .toUpperCase()
            .replace(/ROWSROWS|COLSCOLS/g, (word) => word.slice(4))
            .replace(/[^A-DF-Z_#/]/g, ''),
        ].sort();
      assert.deepEqual(letters(formatted.text), letters(game.text));
    }));
});
