import type { Size } from '../../../../core/board';
import { MAX_FOXES, MAX_WORLD_SIZE } from '../../../../core/limits';
import { ACTORS } from '../../../../core/rabbit/placement';
import type { KnownMistake } from '../../../assignment';
import { load, type Plan } from '../plan';
import { type Area, areaOf, type Mutation } from './mutation';
import { unpredictable } from './predict';

type Bounds = (size: Size) => Area;

const WHOLE_ARRAY: Bounds[] = [
  () => areaOf({ rows: MAX_WORLD_SIZE, columns: MAX_WORLD_SIZE }),
  (size) => areaOf({ ...size, rows: MAX_WORLD_SIZE }),
  (size) => areaOf({ ...size, columns: MAX_WORLD_SIZE }),
];

const MIXED_UP: Bounds[] = [
  ({ rows, columns }) => areaOf({ rows: columns, columns: rows }),
  ({ rows }) => areaOf({ rows, columns: rows }),
  ({ columns }) => areaOf({ rows: columns, columns }),
];

const SIDES: (keyof Area)[][] = [
  ['bottom', 'right'],
  ['bottom'],
  ['right'],
  ['top', 'left'],
  ['top'],
  ['left'],
];

const OFF_BY_ONE: Bounds[] = SIDES.flatMap((sides) =>
  [-1, 1].map((shift) => (size: Size) => {
    const area = { ...areaOf(size) };
    for (const side of sides) area[side] += shift;
    return area;
  }),
);

/** A check against 49 shows only on the largest board. */
const SHORT_OF_THE_ARRAY: Bounds[] = [
  [1, 1],
  [1, 0],
  [0, 1],
].map(
  ([down, across]) =>
    ({ rows, columns }) =>
      areaOf({
        rows: Math.min(rows, MAX_WORLD_SIZE - down),
        columns: Math.min(columns, MAX_WORLD_SIZE - across),
      }),
);

const walking = (bounds: Bounds[]): Mutation[] => bounds.map((walkable) => ({ walkable }));
const placing = (bounds: Bounds[]): Mutation[] => bounds.map((placeable) => ({ placeable }));
const both = (bounds: Bounds[]): Mutation[] => bounds.map((area) => ({ walkable: area, placeable: area }));

function mistake(
  id: string,
  summary: string,
  variants: Mutation[],
  others: Mutation[] = [],
): KnownMistake<Mutation> {
  const partialVariants = variants.flatMap((mutation) =>
    ACTORS.filter((actor) => mutation.placeable ?? (actor === 'RABBIT' || actor === 'FOX')).map((only) => ({
      ...mutation,
      only,
    })),
  );
  return { id, summary, variants: [...variants, ...others], partialVariants };
}

const DIMENSIONS: (keyof Size)[][] = [['rows', 'columns'], ['rows'], ['columns']];

const refusesSize = (size: number): Mutation[] =>
  DIMENSIONS.map((names) => ({
    misread: (plan) => (names.some((name) => plan[name] === size) ? { ...plan, rows: -1 } : plan),
  }));

const ACCEPTS_51: Mutation[] = DIMENSIONS.map((names) => ({
  amend: (prediction, plan) =>
    names.some((name) => plan[name] === MAX_WORLD_SIZE + 1) ? unpredictable(prediction) : prediction,
}));

function withoutLastFox(plan: Plan): Plan {
  const { entries, layout } = load(plan).file;
  const last = entries.indexOf(layout.foxes[MAX_FOXES - 1]);
  return last < 0 ? plan : { ...plan, entries: plan.entries.toSpliced(last, 1) };
}

export const BOUNDS_MISTAKES: KnownMistake<Mutation>[] = [
  mistake(
    'moves-checked-against-50',
    'Moves are checked against the size of the array, 50. Check them against ROWS and COLS.',
    walking(WHOLE_ARRAY),
  ),
  mistake(
    'placements-checked-against-50',
    'Entries are checked against the size of the array, 50. Check them against ROWS and COLS.',
    placing(WHOLE_ARRAY),
  ),
  mistake(
    'rows-and-columns-mixed',
    'Rows and columns are mixed up, which shows on a board that is not square.',
    [...walking(MIXED_UP), ...placing(MIXED_UP), ...both(MIXED_UP)],
    [{ misread: (plan) => ({ ...plan, rows: plan.columns, columns: plan.rows }) }],
  ),
  mistake(
    'move-limit-off-by-one',
    'The check that keeps a move on the board is off by one. The first and last rows and columns are on it, and no others.',
    walking([...OFF_BY_ONE, ...SHORT_OF_THE_ARRAY]),
  ),
  mistake(
    'placement-limit-off-by-one',
    "The check of an entry's row and column is off by one. They run from 1 to ROWS and from 1 to COLS.",
    placing([...OFF_BY_ONE, ...SHORT_OF_THE_ARRAY]),
  ),
  mistake(
    'size-limit-off-by-one',
    'The check of ROWS and COLS is off by one. Sizes from 1 to 50 are legal.',
    [],
    [...refusesSize(MAX_WORLD_SIZE), ...refusesSize(1), ...ACCEPTS_51],
  ),
  mistake(
    'fox-limit-off-by-one',
    'The 25th fox is lost. A world holds 25.',
    [],
    [{ misread: withoutLastFox }],
  ),
];
