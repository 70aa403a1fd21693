import { cellIndex } from '../../../../core/board';
import { BLANK, DIAMOND, GOLD, type Tally } from '../../../../core/robot/items';
import type { Robot, RobotRules } from '../../../../core/robot/robot';
import { ROBOT_RULES } from '../../../../core/robot/rules';
import type { KnownMistake } from '../../../assignment';
import { mistake } from './of-rules';
import type { Mutation } from './predict';

const { move, pickup } = ROBOT_RULES;

type Stage = 'leaves' | 'crosses' | 'lands';

/** A move that does something to the cells on its way. */
function onTheWay(stages: Stage[], act: (robot: Robot) => unknown): Partial<RobotRules> {
  return {
    move: (robot, spaces) => {
      const { row, column } = robot;
      const moved = move(robot, spaces);
      Object.assign(robot, { row, column });
      for (let done = 0; moved > 0 && done <= moved; done++) {
        if (stages.includes(done === 0 ? 'leaves' : done < moved ? 'crosses' : 'lands')) act(robot);
        if (done < moved) move(robot, Math.sign(spaces));
      }
      return moved;
    },
  };
}

const erase = (robot: Robot): void => robot.clearHere();
const ERASED: Stage[][] = [['leaves', 'crosses'], ['leaves'], ['crosses'], ['crosses', 'lands'], ['lands']];
const ERASES_BEFORE_MOVING: Partial<RobotRules> = {
  move: (robot, spaces) => {
    erase(robot);
    return move(robot, spaces);
  },
};

type Counter = 'right' | 'other' | 'gold' | 'diamonds';
const COUNTERS: Counter[] = ['right', 'other', 'gold', 'diamonds'];

function counting(left: Counter, pickedUp: Counter): Mutation {
  const rules: Partial<RobotRules> = {
    pickup: (robot) => {
      const item = robot.itemHere();
      if (item === BLANK) return false;
      const kindOf = (counter: Counter): 'gold' | 'diamonds' =>
        counter === 'gold' || counter === 'diamonds'
          ? counter
          : (item === GOLD) === (counter === 'right')
            ? 'gold'
            : 'diamonds';
      const tally: Record<keyof Tally, number> = { ...robot.tally };
      tally[`${kindOf(left)}Left`]--;
      tally[`${kindOf(pickedUp)}PickedUp`]++;
      robot.tally = tally;
      robot.clearHere();
      return true;
    },
  };
  // Only a program that keeps counters of what is left can change the wrong one.
  return left === 'right' ? { rules } : { rules, recounts: false };
}

/** A pickup on this symbol counts one more of a kind. That kind's count of what is left may go down too. */
function alsoCounts(symbol: number, kind: 'gold' | 'diamonds'): Partial<RobotRules>[] {
  const counting =
    (fewerLeft: number): RobotRules['pickup'] =>
    (robot) => {
      const { tally } = robot;
      if (robot.itemHere() === symbol)
        robot.tally = {
          ...tally,
          [`${kind}PickedUp`]: tally[`${kind}PickedUp`] + 1,
          [`${kind}Left`]: tally[`${kind}Left`] - fewerLeft,
        };
      return pickup(robot);
    };
  return [{ pickup: counting(0) }, { pickup: counting(1) }, { pickup: counting(1), isCleared: isEachZero }];
}

const isEachZero = ({ goldLeft, diamondsLeft }: Tally): boolean => goldLeft === 0 && diamondsLeft === 0;

function staysAfterPickup(stays: (item: number) => boolean): Partial<RobotRules> {
  return {
    pickup: (robot) => {
      const item = robot.itemHere();
      const found = pickup(robot);
      if (stays(item)) robot.board.cells[cellIndex(robot.board, robot)] = item;
      return found;
    },
  };
}

export const ITEM_MISTAKES: KnownMistake<Mutation>[] = [
  {
    id: 'erases-crossed-items',
    skill: 'moving',
    summary:
      'The robot erases the items that it passes over. Keep its position apart from the map, and draw it only when displaying.',
    variants: [...ERASED.map((stages) => onTheWay(stages, erase)), ERASES_BEFORE_MOVING].flatMap(
      (rules): Mutation[] => [{ rules }, { rules, onPlacing: erase }],
    ),
  },
  {
    id: 'erases-start-item',
    skill: 'starting',
    summary:
      'The item that the robot starts on is erased. Keep its position apart from the map, and draw it only when displaying.',
    variants: [{ onPlacing: erase }],
  },
  mistake(
    'item-stays',
    'An item is still on the map after it is picked up. Its cell becomes blank.',
    staysAfterPickup(() => true),
    staysAfterPickup((item) => item === GOLD),
    staysAfterPickup((item) => item !== GOLD),
  ),
  mistake(
    'pickup-without-command',
    'Items are picked up just by moving onto them. Only PICKUP takes one.',
    onTheWay(['lands'], pickup),
    onTheWay(['crosses', 'lands'], pickup),
    {
      move: (robot, spaces) => {
        const moved = move(robot, spaces);
        pickup(robot);
        return moved;
      },
    },
  ),
  {
    id: 'wrong-counter',
    summary: 'A pickup changes the counter of the other kind of item.',
    variants: COUNTERS.flatMap((left) => COUNTERS.map((pickedUp) => counting(left, pickedUp))).slice(1),
  },
  mistake(
    'blank-counted',
    'A PICKUP on a blank cell is counted as an item. Test for G and for D, and do nothing otherwise.',
    ...alsoCounts(BLANK, 'gold'),
    ...alsoCounts(BLANK, 'diamonds'),
  ),
  mistake(
    'item-counted-as-both',
    'One kind of item is counted as both kinds, as when a case of a switch lacks its break.',
    ...alsoCounts(GOLD, 'diamonds'),
    ...alsoCounts(DIAMOND, 'gold'),
  ),
];

export const ENDING_MISTAKES: KnownMistake<Mutation>[] = [
  mistake(
    'no-end-after-last-item',
    'The game goes on after the last item is picked up. It must print the results and end.',
    {
      isCleared: () => false,
    },
  ),
  mistake(
    'ends-when-one-kind-is-gone',
    'The game ends when one kind of item runs out. It ends only when no gold and no diamonds are left.',
    { isCleared: ({ goldLeft, diamondsLeft }) => goldLeft === 0 || diamondsLeft === 0 },
    { isCleared: ({ goldLeft }) => goldLeft === 0 },
    { isCleared: ({ diamondsLeft }) => diamondsLeft === 0 },
  ),
];
