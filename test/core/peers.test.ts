import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { run } from '../support/fixture';
import { makeFolder } from '../support/folder';
import { compilePeer, PEER_STEP_LIMIT } from '../support/peer';
import { robotFiles, runs, worlds } from '../support/property';

describe('the engines and the C++ solutions', function () {
  this.timeout(0);
  let folder;
  before(() => (folder = makeFolder()));
  after(() => folder.remove());

  function checkAgreement(files, playInCpp) {
    fc.assert(
      fc.property(files, (text: string) => {
        const input = folder.write('input.txt', text);
        assert.equal(run(text, { stepLimit: PEER_STEP_LIMIT }, input), playInCpp(input));
      }),
      runs(200),
    );
  }

  it('agree on random worlds', () => {
    const peer = compilePeer('rabbit', folder);
    checkAgreement(fc.oneof({ arbitrary: worlds(12), weight: 20 }, worlds(50)), (input) => {
      execFileSync(peer, [input, folder.path('output.txt')]);
      return folder.read('output.txt');
    });
  });

  it('agree on random robot games', () => {
    const peer = compilePeer('robot', folder);
    checkAgreement(robotFiles(), (input) => execFileSync(peer, [input], { encoding: 'utf8' }));
  });
});
