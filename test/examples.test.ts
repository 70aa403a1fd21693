import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { analyse } from '../server/core/game';

const EXAMPLES = {
  'broken.world': { problems: ['illegal-size', 'entry-cell-taken', 'unknown-word'] },
  'caught.world': { outcome: 'catch', problems: [] },
  'close-call.world': { outcome: 'escape', problems: [] },
  'endless.world': { outcome: 'endless', problems: ['never-ends'] },
  'fox-hunt.world': { outcome: 'escape', problems: [] },
  'handout.robot': { problems: ['map-width', 'unknown-command', 'nothing-to-pick-up'] },
  'handout.world': { outcome: 'escape', problems: [] },
  'hedge-maze.world': { outcome: 'escape', problems: [] },
  'interactive.robot': { problems: [] },
  'treasure-run.robot': { problems: [] },
};

describe('examples/', () => {
  for (const name of readdirSync('examples').filter((file) => /\.(world|robot)$/.test(file))) {
    it(`${name} shows what it is meant to`, () => {
      const game = analyse(readFileSync(`examples/${name}`, 'utf8'));
      const outcome = game.kind === 'world' && game.replay && { outcome: game.replay.outcome.kind };
      assert.deepEqual({ ...outcome, problems: game.problems.map(({ code }) => code) }, EXAMPLES[name]);
    });
  }
});
