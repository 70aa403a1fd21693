import { COMPASS, type Direction } from '../../../../core/compass';
import { cellAt, type Chase, positionAt, type RabbitRules } from '../../../../core/rabbit/chase';
import { RABBIT_RULES } from '../../../../core/rabbit/rules';
import { BLANK, BUSH, FOX, HOLE } from '../../../../core/rabbit/world';
import type { KnownMistake } from '../../../assignment';
import type { Mutation } from './mutation';

const ways = (...indexes: number[]): Direction[] => indexes.map((index) => COMPASS[index]);
const root = (down: number, across: number): number => Math.sqrt(down * down + across * across);
const foxesOf = ({ cells }: Chase): number[] =>
  Array.from({ length: cells.length - 1 }, (_, index) => index + 1);

function mistake(id: string, summary: string, ...variants: Partial<RabbitRules>[]): KnownMistake<Mutation> {
  return { id, summary, variants: variants.map((rules) => ({ rules })) };
}

/** Students write one function for the rabbit and another for the foxes, so a slip can be in either. */
function ofAnyActor(
  id: string,
  summary: string,
  ...variants: Partial<RabbitRules>[]
): KnownMistake<Mutation> {
  const partialVariants = variants.flatMap((rules): Mutation[] => [
    { rules, only: 'RABBIT' },
    { rules, only: 'FOX' },
  ]);
  return { ...mistake(id, summary, ...variants), partialVariants };
}

function alsoEnters(symbol: number, isMover: (actor: number) => boolean): Partial<RabbitRules> {
  return {
    canEnter: (chase, actor, cell) =>
      RABBIT_RULES.canEnter(chase, actor, cell) || (isMover(actor) && chase.grid[cell] === symbol),
  };
}

function notBetween(isWall: (symbol: number) => boolean): Partial<RabbitRules> {
  return {
    canEnter: (chase, actor, cell) => {
      const [from, to] = [positionAt(chase.cells[actor]), positionAt(cell)];
      const sides = [
        { ...from, row: to.row },
        { ...to, row: from.row },
      ];
      const isSqueezed =
        from.row !== to.row &&
        from.column !== to.column &&
        sides.every((side) => isWall(chase.grid[cellAt(side)]));
      return !isSqueezed && RABBIT_RULES.canEnter(chase, actor, cell);
    },
  };
}

function inOrder(order: (chase: Chase) => number[]): Partial<RabbitRules> {
  return { playRound: (chase) => order(chase).forEach((actor) => chase.ending ?? chase.move(actor)) };
}

/** The foxes line up by where they stand, at the start of each round. */
function byPlace(key: (cell: number) => number): Partial<RabbitRules> {
  return inOrder((chase) => [0, ...foxesOf(chase).sort((a, b) => key(chase.cells[a]) - key(chase.cells[b]))]);
}

export const MOVING_MISTAKES: KnownMistake<Mutation>[] = [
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
  mistake(
    'fox-enters-hole',
    'A fox can step onto the hole. Only the rabbit may.',
    alsoEnters(HOLE, (actor) => actor > 0),
  ),
  mistake(
    'foxes-stack',
    "A fox can step onto another fox. A fox's cell is taken.",
    alsoEnters(FOX, (actor) => actor > 0),
  ),
  mistake(
    'rabbit-enters-fox',
    "The rabbit can step onto a fox. A fox's cell is taken.",
    alsoEnters(FOX, (actor) => actor === 0),
  ),
  ofAnyActor(
    'bushes-ignored',
    'Actors walk through bushes. A cell with a bush is taken.',
    alsoEnters(BUSH, () => true),
  ),
  ofAnyActor(
    'no-diagonal-between-bushes',
    'A diagonal move between two bushes is refused. Only the cell that is entered has to be free.',
    notBetween((symbol) => symbol === BUSH),
    notBetween((symbol) => symbol !== BLANK),
  ),
  {
    id: 'boxed-in-moves',
    summary: 'An actor with no free neighbour moves anyway. It must stay where it is.',
    variants: [{ movesWhenBoxedIn: true }],
  },
  mistake(
    'foxes-in-board-order',
    'The foxes move in the order in which they stand on the board. They must move in the order of the input file.',
    byPlace((cell) => cell),
    byPlace((cell) => positionAt(cell).column * 100 + positionAt(cell).row),
  ),
  mistake(
    'foxes-in-reverse',
    'The foxes move from last to first. They must move in the order of the input file.',
    inOrder((chase) => [0, ...foxesOf(chase).reverse()]),
  ),
  mistake(
    'foxes-first',
    'The foxes move before the rabbit. The rabbit moves first.',
    inOrder((chase) => [...foxesOf(chase), 0]),
  ),
  mistake(
    'foxes-chase-old-cell',
    'The foxes head for the cell that the rabbit has just left. They chase its new one.',
    {
      playRound: (chase) => {
        const left = chase.cells[0];
        chase.move(0);
        for (const fox of foxesOf(chase)) if (!chase.ending) chase.move(fox, left);
      },
    },
  ),
  mistake(
    'foxes-move-after-catch',
    'The other foxes still move after one has caught the rabbit. The round stops at once.',
    {
      playRound: (chase) => {
        chase.move(0);
        if (!chase.ending) for (const fox of foxesOf(chase)) chase.move(fox);
      },
    },
  ),
  mistake(
    'foxes-move-after-escape',
    'The foxes still move after the rabbit has reached the hole. The round stops at once.',
    {
      playRound: (chase) => {
        chase.move(0);
        for (const fox of foxesOf(chase)) if (chase.ending !== 'catch') chase.move(fox);
      },
    },
  ),
];
