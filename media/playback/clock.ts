/** The browser's `requestAnimationFrame`. */
export type RequestFrame = (frame: (milliseconds: number) => void) => unknown;

/** A single step, or the rest of one after a pause, is never slower than this many steps a second. */
const GLIDE_SPEED = 4;
/** After a stall, playback goes on from where it was. */
const LONGEST_FRAME = 100;

/** The only source of motion. It has one frame pending at most, whatever is asked of it in whatever order. */
export class Clock {
  playing = false;
  /** The step that is shown, or being moved into. */
  step = 0;
  /** Where the picture is: a fraction on its way to `step`. */
  position = 0;
  last = 0;
  /** In steps a second. */
  speed = 2;

  private readonly listeners = new Set<() => void>();
  /** Outlives a game that is shorter for a moment, as it is halfway through typing a line. */
  private wanted = 0;
  private pending = false;
  private previousFrame?: number;

  constructor(private readonly requestFrame: RequestFrame) {}

  /** The step to come back to. */
  get bookmark(): number {
    return this.wanted;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  play(): void {
    if (this.step === this.last) this.position = this.step = this.wanted = 0;
    this.playing = this.last > 0;
    this.changed();
  }

  restart(playing: boolean): void {
    this.seek(0);
    if (playing) this.play();
  }

  pause(): void {
    this.playing = false;
    this.changed();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Stops, and goes to a step: smoothly if it is the next or the previous one. */
  seek(step: number, smoothly = false): void {
    const from = this.step;
    this.playing = false;
    this.wanted = this.step = Math.max(0, Math.min(this.last, step));
    this.position = smoothly && Math.abs(this.step - from) === 1 ? from : this.step;
    this.changed();
  }

  /** Takes a game of another length, and keeps the step where it can. */
  load(last: number, step = this.wanted): void {
    const kept = Math.min(step, last);
    if (kept !== this.step) this.position = this.step = kept;
    this.position = Math.min(this.position, last);
    this.last = last;
    this.wanted = step;
    this.playing &&= this.position < last;
    this.changed();
  }

  private changed(): void {
    if (!this.playing && this.position === this.step) {
      this.previousFrame = undefined;
    } else if (!this.pending) {
      this.pending = true;
      this.requestFrame((now) => this.frame(now));
    }
    for (const listener of this.listeners) listener();
  }

  private frame(now: number): void {
    const seconds = Math.min(now - (this.previousFrame ?? now), LONGEST_FRAME) / 1000;
    this.previousFrame = now;
    this.pending = false;
    if (this.playing) {
      this.position = Math.min(this.last, this.position + seconds * this.speed);
      this.wanted = this.step = Math.ceil(this.position);
      this.playing = this.position < this.last;
    } else {
      const stride = seconds * Math.max(this.speed, GLIDE_SPEED);
      const left = this.step - this.position;
      this.position = Math.abs(left) <= stride ? this.step : this.position + Math.sign(left) * stride;
    }
    this.changed();
  }
}
