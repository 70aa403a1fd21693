import assert from 'node:assert/strict';
import { formattingEdits } from '../../server/lsp/formatting';
import { open } from './check';

function formatted(fixture) {
  const { source, apply } = open(fixture);
  return apply(formattingEdits(source, () => {}));
}

describe('the formatter', () => {
  it('makes a world plain', () => {
    assert.equal(
      formatted('  ROWSRows 05\tcols +5 rabbit 1,1\n\nhole\n1\u00a02 Fox \u22125 , 5'),
      'ROWS 5\nCOLS 5\nRABBIT 1 1\nHOLE 1 2\nFOX -5 5\n',
    );
  });

  it('makes a robot file plain, with its own line breaks', () => {
    assert.equal(
      formatted('map 1,2\r\n_ g _\r\n robot 0, +1 east\r\n\r\nmove  \u20131\r\nrotate 90.0\r\nquit'),
      'MAP 1 2\r\n_G_\r\nROBOT 0 1 EAST\r\nMOVE -1\r\nROTATE 90.0\r\nQUIT\r\n',
    );
  });

  it('keeps titles, remarks and what it does not understand', () => {
    assert.equal(
      formatted('My test\nrows 5 cols 5 # small\nwolf 2,2 fox 1 // where?\n1 bush x'),
      'My test\nROWS 5\nCOLS 5 # small\nwolf 2,2\n// where?\nFOX 1 1\nBUSH x\n',
    );
  });

  for (const [typed, plain] of [
    ['north-east', 'NORTH-EAST'],
    ['northeast', 'NORTHEAST'],
    ['North\u2013East', 'NORTH-EAST'],
    ['north east', 'NORTHEAST'],
  ]) {
    it(`spells ${typed} as ${plain}`, () =>
      assert.equal(formatted(`MAP 1 1\n_\nROBOT (0,0) ${typed}\x1a`), `MAP 1 1\n_\nROBOT 0 0 ${plain}\n`));
  }

  it('leaves alone a file whose header is in doubt', () =>
    assert.equal(formatted('rows ten cols 5'), 'rows ten cols 5'));
});
