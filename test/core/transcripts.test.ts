import assert from 'node:assert/strict';
import { transcriptOf } from '../../server/core/game';
import { isLargerThan, transcriptText } from '../../server/core/transcript';
import { gameOf, readFixture, run } from '../support/fixture';

const FORMS = {
  'as it is': (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'bare CR': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'lower case': (text) => text.toLowerCase().replace('jump', 'JUMP'),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'blank lines and indentation': (text) => `\n${text.replaceAll('\n', ' \n\n  ')}`,
  'no final newline': (text) => text.trimEnd(),
  'plus signs': (text) => text.replace(/ (\d)/g, ' +$1'),
  'leading zeros': (text) => text.replace(/ (\d)/g, ' 0$1'),
  'a title': (text) => `Map of test 3\nRows and foxes\n_____\n${text}`,
  commas: (text) => text.replace(/(\d) (\d)/g, '$1,$2'),
  'commas and spaces': (text) => text.replace(/(\d) (\d)/g, '$1 , $2'),
  'spaces between cells': (text) => text.replace(/^[_GD]+$/gm, (row) => [...row].join(' ')),
  remarks: (text) => `# first\n${text.replaceAll('\n', '// FOX 1 1\n')}`,
  'a minus sign': (text) => text.replaceAll('-', '\u2212'),
  'an en dash': (text) => text.replaceAll('-', '\u2013'),
  'a soft hyphen': (text) => text.replaceAll('-', '\u00ad'),
};

describe('transcripts', () => {
  for (const name of ['handout.world', 'foxes-swap.world', 'handout.robot', 'wide.robot']) {
    const expected = readFixture(`${name}.out`);

    for (const [form, change] of Object.entries(FORMS)) {
      it(`match for ${name}: ${form}`, () =>
        assert.equal(run(change(readFixture(name)), {}, name), expected));
    }

    it(`print the steps of ${name} in any order, and know their size`, () => {
      const transcript = transcriptOf(gameOf(readFixture(name)), name);
      let text = '';
      for (let step = transcript.lastStep; step >= transcript.firstStep; step--) {
        text = transcriptText(transcript, step, step) + text;
      }
      assert.equal(text, expected);
      assert.deepEqual(
        [isLargerThan(transcript, text.length - 1), isLargerThan(transcript, text.length)],
        [true, false],
      );
    });
  }

  it("match for the handout's one-line example", () => {
    assert.equal(
      run('ROWSRows 10 COLSCols 10 RABBIT 3 4 FOX 10 10 HOLE 1 10 '),
      readFixture('handout.world.out'),
    );
  });
});
