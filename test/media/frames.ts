import { Clock } from '../../media/playback/clock';

/** A clock whose frames the test delivers, 20 ms apart. */
export function manualClock() {
  const pending = [];
  const clock = new Clock((frame) => pending.push(frame));
  let now = 0;
  const run = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      now += 20;
      for (const callback of pending.splice(0)) callback(now);
    }
  };
  return { clock, pending, run, stall: (milliseconds) => (now += milliseconds) };
}
