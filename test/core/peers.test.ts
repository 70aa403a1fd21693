import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { run } from '../support/fixture';
import { makeFolder } from '../support/folder';
import { compilePeer, PEER_STEP_LIMIT } from '../support/peer';
import { robotFiles, runs, worlds } from '../support/property';

const BATCH = 250;

describe('the engines and the C++ solutions', function () {
  this.timeout(0);
  let folder;
  before(() => (folder = makeFolder()));
  after(() => folder.remove());

  /** In batches, because starting a process takes longer than playing a game. */
  async function checkAgreement(files, playInCpp: (inputs: string[]) => string[]) {
    const { numRuns, seed } = runs(500);
    for (let done = 0; done < numRuns; done += BATCH) {
      const texts = await fc.sample<string>(files, { numRuns: BATCH, seed: seed + done });
      const inputs = texts.map((text, index) => folder.write(`${index}.txt`, text));
      playInCpp(inputs).forEach((output, index) => {
        const text = texts[index];
        assert.equal(
          run(text, { stepLimit: PEER_STEP_LIMIT }, inputs[index]),
          output,
          `They differ on:\n${text}`,
        );
      });
    }
  }

  it('agree on random worlds', () => {
    const peer = compilePeer('rabbit', folder);
    return checkAgreement(fc.oneof({ arbitrary: worlds(12), weight: 20 }, worlds(50)), (inputs) => {
      execFileSync(
        peer,
        inputs.flatMap((input) => [input, `${input}.out`]),
      );
      return inputs.map((input) => readFileSync(`${input}.out`, 'utf8'));
    });
  });

  it('agree on random robot games', () => {
    const peer = compilePeer('robot', folder);
    return checkAgreement(robotFiles(), (inputs) =>
      inputs.map((input) => execFileSync(peer, [input], { encoding: 'utf8' })),
    );
  });
});
