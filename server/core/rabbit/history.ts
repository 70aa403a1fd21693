import type { Cell } from './chase';

const FIRST_CAPACITY = 64;
/** Hashes stay small integers, which a Map holds without boxing. */
const HASH_MASK = 2 ** 30 - 1;

/** Every actor's cell at every step, from step 1. It notices when a state comes round again. */
export class History {
  steps = 0;
  private cells: Uint16Array;
  private readonly stepByHash = new Map<number, number>();

  constructor(readonly actors: number) {
    this.cells = new Uint16Array(actors * FIRST_CAPACITY);
  }

  cellOf(step: number, actor: number): Cell {
    return this.cells[(step - 1) * this.actors + actor];
  }

  /** Adds a step, and returns the earlier step that it repeats, if any. */
  add(state: Uint16Array): number | undefined {
    const offset = this.steps++ * this.actors;
    if (offset === this.cells.length) {
      const grown = new Uint16Array(offset * 2);
      grown.set(this.cells);
      this.cells = grown;
    }

    let hash = 0;
    for (let actor = 0; actor < state.length; actor++) {
      this.cells[offset + actor] = state[actor];
      hash = Math.imul(hash ^ state[actor], 0x9e3779b1);
      hash ^= hash >>> 15;
    }

    // States that share a hash take the next free one.
    for (; ; hash++) {
      const earlier = this.stepByHash.get(hash & HASH_MASK);
      if (earlier === undefined) break;
      if (this.isStateAt(earlier, state)) return earlier;
    }
    this.stepByHash.set(hash & HASH_MASK, this.steps);
    return undefined;
  }

  private isStateAt(step: number, state: Uint16Array): boolean {
    return state.every((cell, actor) => cell === this.cellOf(step, actor));
  }
}
