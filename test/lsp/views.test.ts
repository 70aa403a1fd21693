import assert from 'node:assert/strict';
import { codeLenses } from '../../server/lsp/code-lenses';
import { foldingRanges } from '../../server/lsp/folding';
import { inlayHints } from '../../server/lsp/inlay-hints';
import { outline } from '../../server/lsp/outline';
import { readFixture } from '../support/fixture';
import { open } from './check';

const WORLD = 'ROWS 5\nCOLS 5\nRABBIT 1 1\nFOX 9 9\nFOX 5 5\nHOLE 1 2\n';
const ROBOT = 'MAP 1 3\n_GD\nROBOT 0 0 EAST\nMOVE 1\nPICKUP\nQUIT\nMOVE 1\n';

describe('inlay hints', () => {
  function hinted(fixture, settings = {}, range = undefined) {
    const { source, whole, apply } = open(fixture, 'world', settings);
    const hints = inlayHints(source, { range: range ?? whole });
    return apply(
      hints.map(({ position, label }) => ({
        range: { start: position, end: position },
        newText: `‹${label}›`,
      })),
    );
  }

  it('name coordinates', () => {
    assert.equal(hinted('ROWS 5 COLS 5 FOX 1 2 BUSH 3'), 'ROWS 5 COLS 5 FOX ‹row›1 ‹col›2 BUSH ‹row›3');
    assert.match(hinted(ROBOT, { robotPosition: 'columnRow' }), /ROBOT ‹col›0 ‹row›0/);
  });

  it('follow the robot through the commands that run', () => {
    assert.match(
      hinted(ROBOT),
      /MOVE 1‹at 0,1 facing East›\nPICKUP‹at 0,1 facing East›\nQUIT‹at 0,1 facing East›\nMOVE 1\n$/,
    );
  });

  it('keep to the range', () => {
    const range = { start: { line: 4, character: 0 }, end: { line: 5, character: 0 } };
    assert.equal(hinted(ROBOT, {}, range), ROBOT.replace('PICKUP', 'PICKUP‹at 0,1 facing East›'));
  });
});

describe('code lenses', () => {
  for (const [text, outcome] of [
    [readFixture('handout.world'), 'Rabbit got away at step 7'],
    ['ROWS 5 COLS 5', 'ERROR: Rabbit was missing from input file.'],
    [ROBOT, 'You picked up 1 Gold and 0 Diamonds. 1 item left.'],
    [`INTERACTIVE_${ROBOT}`, 'Interactive: 2 items to pick up'],
  ]) {
    it(`show "${outcome}"`, () => {
      assert.deepEqual(
        codeLenses(open(text).source).map(({ command }) => command.title),
        ['Run simulation', outcome],
      );
    });
  }
});

describe('the outline and folding', () => {
  const sketch = (symbols) =>
    symbols
      .map(
        ({ name, detail, children }) =>
          `${name}${detail ? ` (${detail})` : ''}${children ? ` [${sketch(children)}]` : ''}`,
      )
      .join(', ');

  it('group the neighbouring entries of a world', () => {
    const { source } = open(WORLD);
    assert.equal(
      sketch(outline(source)),
      'ROWS 5, COLS 5, RABBIT 1 1, Foxes (2) [FOX 9 9 (skipped), FOX 5 5 (fox 1)], HOLE 1 2',
    );
    assert.deepEqual(foldingRanges(source), [{ startLine: 3, endLine: 4 }]);
  });

  it('part a robot file into map, robot and commands', () => {
    const { source } = open(ROBOT);
    assert.equal(
      sketch(outline(source)),
      'Map (1 row, 3 columns), ROBOT 0 0 EAST, Commands (4) [MOVE 1, PICKUP, QUIT, MOVE 1]',
    );
    assert.deepEqual(foldingRanges(source), [
      { startLine: 0, endLine: 1 },
      { startLine: 3, endLine: 6 },
    ]);
  });
});
