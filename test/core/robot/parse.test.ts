import assert from 'node:assert/strict';
import { checkProblems as check, gameOf, run } from '../../support/fixture';

const END = 'ROBOT 0 0 EAST\nQUIT';

describe('a robot file', () => {
  for (const [name, fixture] of Object.entries({
    'a bad size': `MAP two 2\n    ^^^ map-header\n__\n__\n${END}`,
    'a size of 0': `MAP 1 0\n      ^ map-header\n__\n${END}`,
    'a size as a product': `MAP 1x2\n    ^^^ map-header\n__\n${END}`,
    'a bare MAP': `MAP\n^^^ map-header\n__\n${END}`,
    'a near miss': `MAP: 1 2\n^^^^ map-header\n__\n${END}`,
    'a misspelt MAP': `MPA 1 2\n^^^ map-header\n__\n${END}`,
    'no header': `G_\n^^ map-header\n__\n${END}`,
    'too few rows': `MAP 3 2\n    ^ row-count\n__\n__\n${END}`,
    'too many rows': `MAP 1 2\n__\nG_\n^^ row-count\n${END}`,
    'a ragged row': `MAP 3 2\n___\n^^^ ragged-row\n__\n__\n${END}`,
    'an unknown cell': `MAP 1 3\n_X_\n ^ unknown-cell\n${END}`,
    'a map of dots': `MAP 2 3\n..G\n^ unknown-cell\nD..\n${END}`,
    'a map on one line': `MAP 1 2 _G ROBOT 0 0 EAST QUIT\n${'^'.repeat(30)} joined-lines`,
    'rows on one line': `MAP 2 2\n_G D_\n^^^^^ joined-lines\n${END}`,
    'ROBOT on the last row': `MAP 1 2\n_G ROBOT 0 0 EAST\n${'^'.repeat(17)} joined-lines\nQUIT`,
    'no ROBOT': `MAP 1 2\n__\nMOVE 1\n^^^^ robot-missing\nQUIT`,
    'a misspelt ROBOT': `MAP 1 2\n__\nROBT 0 0 EAST\n^^^^ robot-missing\nQUIT`,
    'a late ROBOT': `MAP 1 2\n__\nMOVE 1\n^^^^ robot-missing\n${END}`,
    'a ROBOT off the board': `MAP 1 2\n__\nROBOT 0 2 EAST\n        ^ robot-off-board`,
    'a ROBOT without a position': `MAP 1 2\n__\nROBOT EAST\n      ^^^^ robot-off-board`,
    'a bad direction': `MAP 1 2\n__\nROBOT 0 0 EST\n          ^^^ robot-direction`,
  })) {
    it(`gives one error for ${name}`, () => check(fixture));
  }

  it('prints a load error as one line, with its cause and line', () => {
    assert.equal(
      run(`MAP 1 3\n\n_X_\n${END}`),
      'ERROR: Line 3: "X" is not a map cell. Use _ for blank, G or D.\n',
    );
  });

  for (const [text, cause] of [
    ['MAP 2 3 __G D__ ROBOT 0 0 EAST MOVE 1 QUIT', /Line 1: Several lines are joined into one/],
    [`MAP 2 3\n  G\nD  \n${END}`, /Line 2: This map is drawn with spaces/],
    ['MAP 1 3\nROBOT 0 0 EAST\n__G', /The rows come before ROBOT/],
    [`MAP 1 3\n..G\n${END}`, /Line 2: This map is drawn with dots/],
    [`MAP 2 3\n#_D\n__G\n${END}`, /Line 1: .* A # is not a map cell/],
    [`MAP １ 3\n__G\n${END}`, /Line 1: .*"１" \(typed in full-width characters\)/],
    [`MAP 1 3\n＿＿Ｇ\n${END}`, /Line 2: .*full-width/],
    ['MAP 1 3\n__G\nROBOT ٠ ٠ EAST', /Line 3: .*digits other than 0 to 9/],
  ] as const) {
    it(`names the cause in ${JSON.stringify(text)}`, () => assert.match(run(text), cause));
  }

  for (const [direction, warnings] of Object.entries({
    'NORTH-EAST': [],
    'north-East': [],
    'NORTH\u2013EAST': ['split-direction'],
    'NORTH\u00adEAST': ['split-direction'],
    NORTH_EAST: ['split-direction'],
    'NORTH EAST': ['split-direction'],
    'NORTH - EAST': ['split-direction'],
  })) {
    it(`plays ${JSON.stringify(direction)} as NORTHEAST`, () => {
      const file = (facing) => `MAP 2 2\n_G\n__\nROBOT 1 0 ${facing}\nMOVE 1\nPICKUP\x1a`;
      assert.equal(run(file(direction)), run(file('NORTHEAST').slice(0, -1)));
      assert.deepEqual(
        gameOf(file(direction)).problems.map(({ code }) => code),
        warnings,
      );
    });
  }

  it('mentions robotPosition only where swapping would help', () => {
    const at = (position, settings = {}) => gameOf(`MAP 1 3\n___\nROBOT ${position} EAST`, settings);
    assert.match(at('2 0').error.message, /robotPosition to "columnRow"/);
    assert.doesNotMatch(at('3 0').error.message, /robotPosition/);
    assert.equal(at('2 0', { robotPosition: 'columnRow' }).replay.stepAt(0).column, 2);
  });

  it('warns of what it skips, and of what the replay shows', () =>
    check(`
      MAP 2 2
            ^ map-width
      _ G _
      ^^^^^ spaced-cells
      ___
      ROBOT 0 0 EAST
      MOVE
      ^^^^ bad-move
      MOVE 1.5
           ^^^ bad-move
      ROTATE left
             ^^^^ bad-rotate
      ROTATE 30
             ^^ bad-angle
      JUMP 4
      ^^^^ unknown-command
      MOVE 5 spaces
      ^^^^^^ hits-edge
             ^^^^^^ trailing-text
      PICKUP
      ^^^^^^ nothing-to-pick-up
      MOVE \u22121
           ^ pasted-minus
      PICKUP
      MOVE 9
      ^^^^^^ after-end
      QUIT
    `));

  it('misses QUIT only while the game is running', () => {
    check('MAP 1 2\nG_\nROBOT 0 0 EAST\nMOVE 1\n^^^^^^ quit-missing');
    check('MAP 1 2\nG_\nROBOT 0 0 EAST\nPICKUP');
    check('MAP 1 2\nG_\nROBOT 0 0 EAST\nPICKUP\nQUIT');
  });

  it('ignores the commands of an interactive map', () => {
    check('INTERACTIVE_MAP 1 2\nG_\nROBOT 0 0 EAST');
    check('INTERACTIVE_MAP 1 2\nG_\nROBOT 0 0 EAST\nPICKUP\n^^^^^^ ignored-commands');
  });
});
