import type { Board, Position } from '../../server/core/board';
import type { Direction } from '../../server/core/compass';

/** The handouts' character for each sprite. */
export const SYMBOLS = {
  rabbit: 'R',
  fox: 'F',
  hole: 'o',
  bush: '*',
  escape: '#',
  catch: '@',
  robot: 'R',
  gold: 'G',
  diamond: 'D',
} as const;

export type Sprite = keyof typeof SYMBOLS;

const WORLD_SPRITES: readonly Sprite[] = ['rabbit', 'fox', 'hole', 'bush', 'escape', 'catch'];
const MAP_SPRITES: readonly Sprite[] = ['robot', 'gold', 'diamond'];

/** Both games print `R`, so the numbering tells whose board this is. */
export function isMap(board: Board): boolean {
  return board.origin === 0;
}

export function blankOf(board: Board): number {
  return (isMap(board) ? '_' : '.').charCodeAt(0);
}

export function spriteOf(board: Board, code: number): Sprite | undefined {
  return (isMap(board) ? MAP_SPRITES : WORLD_SPRITES).find(
    (sprite) => SYMBOLS[sprite].charCodeAt(0) === code,
  );
}

/** Something above the ground. Its position and facing are fractions while it moves. */
export interface Figure extends Position {
  readonly sprite: Sprite;
  readonly facing?: number;
  readonly number?: number;
  readonly scale?: number;
  /** An entry that was skipped. */
  readonly ghost?: boolean;
}

export interface Line {
  readonly kind: 'trail' | 'path';
  readonly of: Sprite;
  readonly points: readonly Position[];
}

export interface Mark extends Position {
  readonly kind: 'selected' | 'cursor' | 'expected' | 'wrong' | 'stop';
  /** The side of its cell that a stop stands on. */
  readonly side?: Direction;
}

/** One of the eight cells that an actor chose from. */
export interface Option extends Position {
  readonly order: number;
  readonly distance: string;
  /** What keeps the actor out, in a word. */
  readonly blocker?: string;
  /** By what blocks it, or by the goal. */
  readonly isTaken: boolean;
  readonly chosen: boolean;
}

/** Rings that spread from an escape, a catch or a pickup as `progress` goes from 0 to 1. */
export interface Burst extends Position {
  readonly of: Sprite;
  readonly progress: number;
}

/** All that the renderer draws. A plain board, with nothing above it, is a whole scene. */
export interface Scene {
  readonly board: Board;
  readonly figures?: readonly Figure[];
  readonly lines?: readonly Line[];
  readonly marks?: readonly Mark[];
  readonly options?: readonly Option[];
  readonly burst?: Burst;
}
