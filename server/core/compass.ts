import { DASHES } from './characters';

export interface Direction {
  readonly rowStep: number;
  readonly columnStep: number;
  /** What the robot's handout calls it. */
  readonly name: string;
  /** What the rabbit's handout calls it. */
  readonly way: string;
  readonly arrow: string;
}

/** Clockwise from up: the order that breaks the rabbit's ties, and the robot's facings. */
export const COMPASS: readonly Direction[] = [
  { rowStep: -1, columnStep: 0, name: 'North', way: 'up', arrow: '↑' },
  { rowStep: -1, columnStep: 1, name: 'Northeast', way: 'up-right', arrow: '↗' },
  { rowStep: 0, columnStep: 1, name: 'East', way: 'right', arrow: '→' },
  { rowStep: 1, columnStep: 1, name: 'Southeast', way: 'down-right', arrow: '↘' },
  { rowStep: 1, columnStep: 0, name: 'South', way: 'down', arrow: '↓' },
  { rowStep: 1, columnStep: -1, name: 'Southwest', way: 'down-left', arrow: '↙' },
  { rowStep: 0, columnStep: -1, name: 'West', way: 'left', arrow: '←' },
  { rowStep: -1, columnStep: -1, name: 'Northwest', way: 'up-left', arrow: '↖' },
];

/** An index into {@link COMPASS}. */
export type Facing = number;

const SPLIT_DIAGONAL = new RegExp(`^(NORTH|SOUTH)[-_\\s\\u200b${DASHES}]+(EAST|WEST)$`);
const SPLIT_AFTER = /^(NORTH|SOUTH)\B/;
const DASH = new RegExp(`[-${DASHES}]`);

/** A diagonal's two words may be joined, or parted by a dash, an underscore or a space. */
export function facingNamed(words: string): Facing | undefined {
  const joined = words.toUpperCase().replace(SPLIT_DIAGONAL, '$1$2');
  const facing = COMPASS.findIndex(({ name }) => name.toUpperCase() === joined);
  return facing < 0 ? undefined : facing;
}

/** The handout has both: NORTH-EAST as it was printed, and NORTHEAST in copies that lost their hyphens. */
export type DiagonalSpelling = 'hyphenated' | 'joined';

export function spellingOf(typed: string): DiagonalSpelling {
  return DASH.test(typed) ? 'hyphenated' : 'joined';
}

/** A direction as a file spells it. */
export function directionWord(facing: Facing, spelling: DiagonalSpelling): string {
  const word = COMPASS[facing].name.toUpperCase();
  return spelling === 'hyphenated' ? word.replace(SPLIT_AFTER, '$&-') : word;
}
