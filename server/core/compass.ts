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

export function facingNamed(word: string): Facing | undefined {
  const facing = COMPASS.findIndex(({ name }) => name.toUpperCase() === word.toUpperCase());
  return facing < 0 ? undefined : facing;
}
