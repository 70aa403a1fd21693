import { cellAt, type Chase, positionAt, type RabbitRules } from '../../../../core/rabbit/chase';
import { RABBIT_RULES } from '../../../../core/rabbit/rules';
import { BLANK, BUSH, FOX, HOLE } from '../../../../core/rabbit/world';
import type { KnownMistake } from '../../../assignment';
import { MOVES_ON, WAITS } from './harmless';
import type { Mutation } from './mutation';
import { mistake, ofAnyActor } from './of-rules';

const foxesOf = ({ cells }: Chase): number[] =>
  Array.from({ length: cells.length - 1 }, (_, index) => index + 1);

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
  mistake(
    'foxes-never-move',
    'The foxes never move. After the rabbit, each one takes a step toward it.',
    inOrder(() => [0]),
  ),
  mistake(
    'some-foxes-never-move',
    'Not every fox moves. Check the bounds of the loop over them.',
    inOrder((chase) => [0, ...foxesOf(chase).slice(1)]),
    inOrder((chase) => [0, ...foxesOf(chase).slice(0, -1)]),
    inOrder(() => [0, 1]),
  ),
  {
    id: 'rabbit-position-not-updated',
    summary:
      "The rabbit's stored position stays as it was loaded, as when it is passed by value. Pass it by reference, and change it with each move.",
    variants: [{ forgetsPosition: true, only: 'RABBIT' }],
    partialVariants: [{ forgetsPosition: true }],
  },
  {
    id: 'fox-position-not-updated',
    summary:
      "A fox's stored position stays as it was loaded, as when it is passed by value. Change it in the array of foxes with each move.",
    variants: [{ forgetsPosition: true, only: 'FOX' }],
  },
  {
    id: 'old-cell-not-cleared',
    summary: 'An actor that moves is still in its old cell too. Put a blank there.',
    variants: [
      { leavesTrail: true, only: 'RABBIT' },
      { leavesTrail: true, only: 'FOX' },
    ],
    partialVariants: [{ leavesTrail: true }],
  },
  {
    id: 'blocked-rule-mixed',
    summary:
      'A blocked actor sometimes waits and sometimes moves on. The handout allows either, but it must be one rule, for the rabbit and the foxes alike.',
    variants: [],
    partialVariants: [
      ...[MOVES_ON, WAITS].map((reading): Mutation => ({ ...reading, only: 'FOX' })),
      { rules: { isWorthMoving: (best, current) => best <= current } },
    ],
  },
];
