import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { runs } from '../support/property';
import { manualClock } from './frames';

describe('the clock', () => {
  it('plays at its speed, stops at the end, and plays again from the start', () => {
    const { clock, run, pending } = manualClock();
    clock.load(4);
    clock.play();
    run(41);
    assert.equal(clock.position.toFixed(2), '1.60');
    assert.equal(clock.step, 2);
    run(100);
    assert.deepEqual([clock.step, clock.playing, pending.length], [4, false, 0]);
    clock.play();
    assert.deepEqual([clock.step, clock.playing], [0, true]);
  });

  it('finishes the step that a pause interrupts', () => {
    const { clock, run } = manualClock();
    clock.load(4);
    clock.play();
    run(5);
    clock.pause();
    run(50);
    assert.deepEqual([clock.step, clock.position], [1, 1]);
  });

  it('does not leap ahead after a stall', () => {
    const { clock, run, stall } = manualClock();
    clock.load(100);
    clock.play();
    run(2);
    stall(60_000);
    run(1);
    assert.equal(clock.step, 1);
  });

  it('comes back to its step when the game is long enough again', () => {
    const { clock } = manualClock();
    clock.load(9);
    clock.seek(6);
    clock.load(0);
    assert.equal(clock.step, 0);
    clock.load(8);
    assert.equal(clock.step, 6);
  });

  it('never runs away, whatever is done in whatever order', () => {
    const names = fc.constantFrom('play', 'pause', 'toggle', 'seek', 'glide', 'load', 'speed', 'run');
    const property = fc.property(fc.array(fc.tuple(names, fc.nat(12)), { size: 'medium' }), (actions) => {
      const { clock, run, pending } = manualClock();
      clock.load(10);
      for (const [name, number] of actions) {
        if (name === 'run') run(number);
        else if (name === 'speed') clock.speed = number + 1;
        else if (name === 'glide') clock.seek(number, true);
        else clock[name](number);
        assert.ok(pending.length <= 1);
        assert.ok(clock.position >= 0 && clock.position <= clock.last && clock.step <= clock.last);
      }
      clock.pause();
      const { step } = clock;
      run(20);
      assert.deepEqual([clock.step, clock.position, pending.length], [step, step, 0]);
    });
    return fc.assert(property, runs(500));
  });
});
