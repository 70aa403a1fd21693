import { COMPASS, type Direction } from '../../../../core/compass';
import type { RabbitRules } from '../../../../core/rabbit/chase';
import type { KnownMistake } from '../../../assignment';
import type { Mutation } from './mutation';
import { ofAnyActor } from './of-rules';

const ways = (...indexes: number[]): Direction[] => indexes.map((index) => COMPASS[index]);
const root = (down: number, across: number): number => Math.sqrt(down * down + across * across);

/** `^` binds more loosely than `+`, and unlike a square it depends on the sign of the gap. */
const WITH_CARETS: Partial<RabbitRules>[] = [
  (a: number, b: number) => (a ^ 2) + (b ^ 2),
  (a: number, b: number) => a ^ (2 + b) ^ 2,
  (a: number, b: number) => b ^ (2 + a) ^ 2,
].flatMap((sum) =>
  [1, -1].flatMap((sign) =>
    [Math.sqrt, Number].map((rooted) => ({
      distance: (down: number, across: number) => rooted(sum(sign * down, sign * across)),
    })),
  ),
);

/** Squared, as the engine's distances are. */
const SMALL_BESTS = [50, 100, 400, 625, 1_000, 2_500];

export const DISTANCE_MISTAKES: KnownMistake<Mutation>[] = [
  ofAnyActor(
    'ties-counter-clockwise',
    'Ties are broken counter-clockwise. Look at the neighbours clockwise, starting with up.',
    { neighbours: ways(0, 7, 6, 5, 4, 3, 2, 1) },
  ),
  ofAnyActor(
    'ties-last-wins',
    'The last of two equally close cells wins. Compare with <, not <=, so that the first one stays the best.',
    { beats: (distance, best) => distance <= best },
  ),
  ofAnyActor(
    'ties-row-by-row',
    'The neighbours are scanned with two nested loops, so a tie goes to the wrong one. Look at them clockwise, starting with up.',
    { neighbours: ways(7, 0, 1, 6, 2, 5, 4, 3) },
    { neighbours: ways(7, 6, 5, 0, 4, 1, 2, 3) },
  ),
  ofAnyActor(
    'ties-float-best',
    'The best distance is kept in a float and compared with a double, so rounding decides some ties. Use double for both.',
    { distance: root, beats: (distance, best) => distance < Math.fround(best) },
  ),
  ofAnyActor(
    'distance-truncated',
    'The distance is stored in an int, so different distances look equal. Keep it in a double.',
    { distance: (down, across) => Math.trunc(root(down, across)) },
  ),
  ofAnyActor(
    'distance-manhattan',
    'The distance adds the row gap to the column gap. Use the straight-line distance formula.',
    { distance: (down, across) => Math.abs(down) + Math.abs(across) },
  ),
  ofAnyActor(
    'distance-chebyshev',
    'The distance is the larger of the row gap and the column gap. Use the straight-line distance formula.',
    { distance: (down, across) => Math.max(Math.abs(down), Math.abs(across)) },
  ),
  ofAnyActor(
    'four-directions',
    'Only up, right, down and left are tried. The four diagonals are moves too.',
    {
      neighbours: ways(0, 2, 4, 6),
    },
  ),
  ofAnyActor(
    'ties-start-elsewhere',
    'The neighbours are looked at clockwise, but not from up, so a tie goes to the wrong one. Start with up.',
    ...[1, 2, 4, 6, 7].map((first) => ({
      neighbours: [...COMPASS.slice(first), ...COMPASS.slice(0, first)],
    })),
  ),
  ofAnyActor(
    'direction-missing',
    'One of the eight directions is never tried. Check the bounds of the loop, and each entry of the list.',
    ...COMPASS.map((_, missing) => ({ neighbours: COMPASS.toSpliced(missing, 1) })),
  ),
  ofAnyActor(
    'distance-caret',
    'A square is written with ^ 2, which is no power in C++. Multiply the number by itself.',
    ...WITH_CARETS,
  ),
  ofAnyActor(
    'best-starts-too-small',
    'The search for the closest cell starts from a distance that is too small for a large board, so a far actor finds no move. Start from a very large number.',
    ...SMALL_BESTS.map((start) => ({
      beats: (distance: number, best: number) => distance < Math.min(best, start),
    })),
  ),
];
